import { type Arrangement, fits, FREE_HEADS, headsOf } from "../../cards/suits.ts";
import { arrangeAces, canMoveAces, isAceMove, isCardMove, placeFreeAces, REDEAL } from "./moves.ts";
import { type Position, positionKey } from "./position.ts";
import { Proofs, type Search, type Win } from "./proofs.ts";
import { acesPlaced, cardMoves, type GapsMove, type GapsState, isWon, moveCard, play } from "./rules.ts";
import { score } from "./settling.ts";
import type { Solution } from "./solution.ts";

/** A game so far: the position before each move, then the present one. */
export interface Played {
  readonly moves: readonly GapsMove[];
  readonly states: readonly GapsState[];
}

/** Moves that are proven to win, those of the aces included. */
export type Line = readonly GapsMove[];

/** Of one position, and without a redeal. `wrong-aces`: not with this order of the aces, but with another. */
export type Advice =
  | { readonly verdict: "winnable" | "wrong-aces"; readonly line: Line }
  | { readonly verdict: "unwinnable"; readonly line: null }
  /** Its line, if any, begins by putting the aces in another order. */
  | { readonly verdict: "unknown"; readonly line: Line | null };

/** The way back into a game that went wrong: `line` wins from the position after the first `index` moves. */
export interface WayBack {
  /** `spoilt` by the move at `index`; `astray` if the solver cannot tell that it was that very move. */
  readonly verdict: "spoilt" | "astray" | "wrong-aces";
  readonly index: number;
  readonly line: Line;
}

/** Of a game. None of its positions could be won if it is `never-winnable`; `unwinnable` leaves that open. */
export type Finding = Advice | WayBack | { readonly verdict: "never-winnable"; readonly line: null };

export type GapsHint =
  | { readonly kind: "proven" | "guess"; readonly move: GapsMove }
  | { readonly kind: "stuck"; readonly finding: Finding };

export const isRedealt = ({ moves }: Played): boolean => moves.some((move) => "redeal" in move);

const presentOf = ({ states }: Played): GapsState => states[states.length - 1];

const lineOf = (state: GapsState, { suits, moves }: Win): Line => [...arrangeAces(state, suits), ...moves];

/** Turns the solver's answers about one deal into advice. */
export class Coach {
  readonly #proofs: Proofs;

  constructor(search: Search) {
    this.#proofs = new Proofs(search);
  }

  /** Takes over a line that was proven earlier, if it does win. */
  adopt(state: GapsState, line: Line): void {
    try {
      const end = line.reduce(play, state);
      if (!isWon(end) || line.some((move) => "redeal" in move)) return;
      const suits = end.heads.join("");
      const solution: Solution = { verdict: "winnable", suits, moves: line.filter(isCardMove), nodes: 0 };
      this.#proofs.learn(line.some(isAceMove) ? { ...state, heads: FREE_HEADS } : state, solution);
    } catch {
      // A line that is not legal proves nothing: the solver will be asked instead.
    }
  }

  /** Takes over for Montana the win that `left` has with these aces, which is far easier to find. */
  async adoptFromLeft(state: GapsState, suits: Arrangement): Promise<void> {
    if (this.knownLine(state)) return;
    const left: Position = { ...state, fill: "left", heads: headsOf(suits) };
    const win = await this.#proofs.solve(left);
    if (win.verdict !== "winnable") return;
    // A row that ends with its gap in the first place has no suit yet.
    const end = win.moves.reduce(moveCard, left);
    const twos = cardMoves(end).filter(({ place }) => place === 1);
    this.adopt(state, [...win.moves, ...twos]);
  }

  /** A line that keeps the aces which are placed, if one is known with no search. */
  knownLine(state: GapsState): Line | null {
    const open = canMoveAces(state) ? this.#proofs.knownWin({ ...state, heads: FREE_HEADS }) : null;
    const win = open && fits(open.suits, state.heads) ? open : this.#proofs.knownWin(state);
    return win && lineOf(state, win);
  }

  async advise(state: GapsState): Promise<Advice> {
    const known = this.knownLine(state);
    if (known) return { verdict: "winnable", line: known };
    const own = await this.#proofs.solve(state);
    if (own.verdict === "winnable") return { verdict: "winnable", line: lineOf(state, own) };
    const open = canMoveAces(state) ? await this.#proofs.solve({ ...state, heads: FREE_HEADS }) : own;
    if (open.verdict !== "winnable") return { verdict: open.verdict, line: null };
    const line = lineOf(state, open);
    if (fits(open.suits, state.heads)) return { verdict: "winnable", line };
    return { verdict: own.verdict === "unwinnable" ? "wrong-aces" : "unknown", line };
  }

  async judge(played: Played): Promise<Finding> {
    const advice = await this.advise(presentOf(played));
    return advice.verdict === "unwinnable" ? this.#lookBack(played) : advice;
  }

  async hint(played: Played): Promise<GapsHint> {
    const state = presentOf(played);
    const { verdict, line } = await this.advise(state);
    if (line?.length) return { kind: "proven", move: line[0] };
    const canRedeal = state.redeals > 0 && acesPlaced(state);
    if (canRedeal && (await this.advise(play(state, REDEAL))).line) return { kind: "proven", move: REDEAL };

    const move = guess(played.states) ?? (canRedeal ? REDEAL : null);
    if (verdict === "unknown")
      return move ? { kind: "guess", move } : { kind: "stuck", finding: { verdict, line } };
    const finding = await this.#lookBack(played);
    return move && !finding.line && state.redeals > 0 ? { kind: "guess", move } : { kind: "stuck", finding };
  }

  /** Between two redeals, what leads to a winnable position is winnable: so each stretch can be bisected. */
  async #lookBack({ moves, states }: Played): Promise<Finding> {
    const afterAces = moves.filter(isAceMove).length;
    const starts = [afterAces, ...moves.flatMap((move, index) => ("redeal" in move ? [index + 1] : []))];
    let isProven = true;
    let end = states.length;
    for (const first of starts.reverse()) {
      let low = end - 1;
      while (low > first && !this.#proofs.knownWin(states[low])) low--;
      const { verdict, line } = await this.advise(states[low]);
      if (verdict === "wrong-aces") return { verdict, index: low, line };
      if (verdict === "winnable") return this.#lastWin(states, low, end);
      isProven &&= verdict === "unwinnable";
      end = first;
    }
    return { verdict: isProven ? "never-winnable" : "unwinnable", line: null };
  }

  /** The position at `low` is winnable, and none from `high` on is known to be. */
  async #lastWin(states: readonly GapsState[], low: number, high: number): Promise<WayBack> {
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((await this.advise(states[middle])).line) low = middle;
      else high = middle;
    }
    const [before, after] = [await this.advise(states[low]), await this.advise(states[high])];
    return { verdict: after.verdict === "unwinnable" ? "spoilt" : "astray", index: low, line: before.line! };
  }
}

/** With no proof: the next ace, or the move to a new position with the longest runs and the most moves. */
function guess(states: readonly GapsState[]): GapsMove | null {
  const state = states[states.length - 1];
  if (!acesPlaced(state)) return placeFreeAces(state)[0];
  const seen = new Set(states.map(positionKey));
  const heuristic = (position: Position): number => 4 * score(position) + cardMoves(position).length;
  const candidates = cardMoves(state)
    .map((move) => ({ move, next: moveCard(state, move) }))
    .filter(({ next }) => !seen.has(positionKey(next)))
    .sort((a, b) => heuristic(b.next) - heuristic(a.next));
  return candidates[0]?.move ?? null;
}
