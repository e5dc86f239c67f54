import { type Arrangement, fits, headsOf } from "../../cards/suits.ts";
import { type Effort, hintEffort, VERDICT_EFFORT } from "./effort.ts";
import { arrangeAces, canMoveAces, isAceMove, isCardMove, mayReorderAces, withFreeAces } from "./moves.ts";
import { type Played, presentOf, type Round, roundsOf } from "./played.ts";
import type { Position } from "./position.ts";
import { Proofs, type Searches } from "./proofs.ts";
import { type Reason, reasonOf } from "./reason.ts";
import { cardMoves, type GapsMove, type GapsState, isWon, moveCard, play } from "./rules.ts";
import { fullScore, score } from "./settling.ts";
import type { Best, Solution } from "./solution.ts";

// Advice is fair: nothing here plays a redeal, so nothing depends on a shuffle that has not been dealt.

/** Moves within one round, those of the aces included. */
export type Line = readonly GapsMove[];

/** The way to the best of a round. With the full score it wins. */
export interface Plan {
  readonly score: number;
  /** Otherwise at least `score` cards can be settled. */
  readonly proven: boolean;
  readonly line: Line;
}

/** Of one position, and without a redeal. `wrong-aces`: not with this order of the aces, but with another. */
export type Advice =
  | { readonly verdict: "winnable" | "wrong-aces"; readonly line: Line }
  | { readonly verdict: "unwinnable"; readonly line: null }
  /** Its line, if any, begins by putting the aces in another order. */
  | { readonly verdict: "unknown"; readonly line: Line | null };

/** The way back into a game that went wrong: `line` wins from the position after the first `index` moves. */
export interface WayBack {
  /** `spoilt`: the move at `index` lost the present round. `astray` blames no move. */
  readonly verdict: "spoilt" | "astray" | "wrong-aces";
  readonly index: number;
  readonly line: Line;
}

/** This round cannot be won, but a redeal is left. Before it, `gain` more cards can be settled. */
export interface NeedsRedeal {
  readonly verdict: "needs-redeal";
  readonly line: null;
  readonly best: Plan;
  readonly gain: number;
  /** Into this round, if it could once be won. */
  readonly wayBack: WayBack | null;
}

/** Of a game. None of its positions could be won if it is `never-winnable`; `unwinnable` leaves that open. */
export type Finding =
  Advice | WayBack | NeedsRedeal | { readonly verdict: "never-winnable"; readonly line: null };

interface MoveHint {
  readonly move: GapsMove;
  readonly reason: Reason | null;
}

export type GapsHint =
  /** A `guess` leads to the best that was found, where no redeal is left and the verdict is unknown. */
  | (MoveHint & { readonly kind: "win" | "guess" })
  /** Towards the round's best, which is `gain` cards away. */
  | (MoveHint & { readonly kind: "settle"; readonly gain: number; readonly proven: boolean })
  | { readonly kind: "redeal"; readonly proven: boolean }
  /** No redeal is left. To answer soon, it does not look for the very move that lost. */
  | { readonly kind: "stuck"; readonly finding: Finding };

export const wayBackOf = (finding: Finding): WayBack | null =>
  finding.verdict === "needs-redeal" ? finding.wayBack : "index" in finding ? finding : null;

const lineOf = (state: GapsState, { suits, moves }: Pick<Best, "suits" | "moves">): Line => [
  ...(suits ? arrangeAces(state, suits) : []),
  ...moves,
];

/** Turns the solver's answers about one deal into advice. */
export class Coach {
  readonly #proofs: Proofs;

  constructor(searches: Searches) {
    this.#proofs = new Proofs(searches);
  }

  /** Takes over a line that was proven earlier, if it does win. */
  adopt(state: GapsState, line: Line): void {
    if (line.some((move) => "redeal" in move)) return;
    try {
      const end = line.reduce(play, state);
      if (!isWon(end)) return;
      const suits = end.heads.join("");
      const solution: Solution = { verdict: "winnable", suits, moves: line.filter(isCardMove), nodes: 0 };
      this.#proofs.learnSolution(line.some(isAceMove) ? withFreeAces(state) : state, solution);
    } catch {
      // A line that is not legal proves nothing: the solver will be asked instead.
    }
  }

  /** Under a rule with no aces, takes over the win that `left` has with these suits, which is far easier to find. */
  async adoptFromLeft(state: GapsState, suits: Arrangement): Promise<void> {
    if (this.knownLine(state)) return;
    const left: Position = { ...state, fill: "left", heads: headsOf(suits) };
    const win = await this.#proofs.solve(left, VERDICT_EFFORT);
    if (win.verdict !== "winnable") return;
    // A row that ends with its gap in the first place has no suit yet.
    const end = win.moves.reduce(moveCard, left);
    const twos = cardMoves(end).filter(({ place }) => place === 1);
    this.adopt(state, [...win.moves, ...twos]);
  }

  /** A win that keeps the aces which are placed, if one is known with no search. */
  knownLine(state: GapsState): Line | null {
    const open = canMoveAces(state) ? this.#proofs.knownWin(withFreeAces(state)) : null;
    const win = open && fits(open.suits, state.heads) ? open : this.#proofs.knownWin(state);
    return win && lineOf(state, win);
  }

  async advise(state: GapsState, effort = VERDICT_EFFORT): Promise<Advice> {
    const known = this.knownLine(state);
    if (known) return { verdict: "winnable", line: known };
    const own = await this.#proofs.solve(state, effort);
    if (own.verdict === "winnable") return { verdict: "winnable", line: lineOf(state, own) };
    const open = mayReorderAces(state) ? await this.#proofs.solve(withFreeAces(state), effort) : own;
    if (open.verdict !== "winnable") return { verdict: open.verdict, line: null };
    const line = lineOf(state, open);
    if (fits(open.suits, state.heads)) return { verdict: "winnable", line };
    return { verdict: own.verdict === "unwinnable" ? "wrong-aces" : "unknown", line };
  }

  /** A win if one is found soon, or else the best of the round. Aces that are placed move only to settle more. */
  async bestOf(state: GapsState): Promise<Plan> {
    return this.#plan(state, await this.#adviseSoon(state));
  }

  async #plan(state: GapsState, { line }: Advice): Promise<Plan> {
    if (line) return { score: fullScore(state.deck), proven: true, line };
    const open = mayReorderAces(state) ? await this.#proofs.best(withFreeAces(state)) : null;
    const own = await this.#proofs.best(state);
    const best = open && open.score > own.score ? open : own;
    return { score: best.score, proven: (open ?? own).proven, line: lineOf(state, best) };
  }

  async judge(played: Played): Promise<Finding> {
    const state = presentOf(played);
    const advice = await this.advise(state);
    if (advice.verdict !== "unwinnable") return advice;
    const rounds = roundsOf(played);
    const present = rounds[rounds.length - 1];
    const back = await this.#lookBack(played, state.redeals > 0 ? [present] : rounds, VERDICT_EFFORT);
    const isInThisRound = back.verdict === "astray" && back.index >= present.first;
    const finding = isInThisRound ? await this.#lastWin(played, back) : back;
    if (state.redeals === 0) return finding;
    const best = await this.#plan(state, advice);
    return {
      verdict: "needs-redeal",
      line: null,
      best,
      gain: best.score - score(state),
      wayBack: wayBackOf(finding),
    };
  }

  async hint(played: Played): Promise<GapsHint> {
    const state = presentOf(played);
    const advice = await this.#adviseSoon(state);
    if (state.redeals === 0 && advice.verdict === "unwinnable")
      return {
        kind: "stuck",
        finding: await this.#lookBack(played, roundsOf(played), hintEffort(state.fill)),
      };

    const { score: best, proven, line } = await this.#plan(state, advice);
    if (line.length === 0) {
      if (state.redeals > 0 && !isWon(state)) return { kind: "redeal", proven };
      return { kind: "stuck", finding: await this.judge(played) };
    }
    const step = { move: line[0], reason: reasonOf(state, line) };
    if (best === fullScore(state.deck)) return { kind: "win", ...step };
    return state.redeals > 0
      ? { kind: "settle", ...step, gain: best - score(state), proven }
      : { kind: "guess", ...step };
  }

  /** On a line to the round's best, it does not search again at each move for the win that it did not find. */
  #adviseSoon(state: GapsState): Promise<Advice> {
    return this.advise(state, this.#proofs.knownBest(state) ? { nodes: 0 } : hintEffort(state.fill));
  }

  /** A position that could be won, in the latest of these rounds that has one. */
  async #lookBack({ states }: Played, rounds: readonly Round[], effort: Effort): Promise<Finding> {
    let isProven = true;
    for (const { first, last } of [...rounds].reverse()) {
      // Within a round, what leads to a winnable position is winnable.
      let index = last;
      while (index > first && !this.#proofs.knownWin(states[index])) index--;
      const { verdict, line } = await this.advise(states[index], effort);
      if (verdict === "wrong-aces") return { verdict, index, line };
      if (verdict === "winnable") return { verdict: "astray", index, line };
      isProven &&= verdict === "unwinnable";
    }
    return { verdict: isProven ? "never-winnable" : "unwinnable", line: null };
  }

  /** Bisects between a position that can be won and the present one, which cannot. */
  async #lastWin({ states }: Played, { index, line }: WayBack): Promise<WayBack> {
    let isProven = true;
    for (let lost = states.length - 1; lost - index > 1;) {
      const middle = (index + lost) >> 1;
      const advice = await this.advise(states[middle]);
      if (advice.line) [index, line] = [middle, advice.line];
      else [lost, isProven] = [middle, advice.verdict === "unwinnable"];
    }
    return { verdict: isProven ? "spoilt" : "astray", index, line };
  }
}
