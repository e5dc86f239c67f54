import { type Arrangement, headsOf } from "../../cards/suits.ts";
import type { Advice } from "./advice.ts";
import { type Effort, hintEffort, VERDICT_EFFORT } from "./effort.ts";
import type { Line } from "./moves.ts";
import { type Played, presentOf, type Round, roundsOf } from "./played.ts";
import { Proofs } from "./proofs.ts";
import { cardMoves, type GapsState, play } from "./rules.ts";
import type { Ruling } from "./ruling.ts";

// The coach is fair: nothing here plays a redeal, so nothing depends on a shuffle that has not been dealt.

/** The way back into a game that went wrong: `line` wins from the position after the first `index` moves. */
export interface WayBack {
  /** `spoilt`: the move at `index` lost the present round. `astray` blames no move. */
  readonly verdict: "spoilt" | "astray" | "wrong-aces";
  readonly index: number;
  readonly line: Line;
}

/** This round cannot be won, but a redeal is left. */
interface NeedsRedeal {
  readonly verdict: "needs-redeal";
  readonly line: null;
  readonly advice: Advice;
  /** Into this round, if it could once be won. */
  readonly wayBack: WayBack | null;
}

/** Of a game. None of its positions could be won if it is `never-winnable`; `unwinnable` leaves that open. */
export type Finding =
  Ruling | WayBack | NeedsRedeal | { readonly verdict: "never-winnable" | "unwinnable"; readonly line: null };

export interface GapsHint {
  readonly advice: Advice;
  /** In a last round that is lost, or has no move to give. To answer soon, it may not name the very move that lost. */
  readonly finding: Finding | null;
}

export const wayBackOf = (finding: Finding): WayBack | null =>
  finding.verdict === "needs-redeal" ? finding.wayBack : "index" in finding ? finding : null;

/** Says how a game stands, from what the solver has proven of its positions. */
export class Coach extends Proofs {
  /** Under a rule with no aces, takes over the win that `left` has with these suits, which is far easier to find. */
  async adoptFromLeft(state: GapsState, suits: Arrangement): Promise<void> {
    if (this.knownLine(state)) return;
    const left: GapsState = { ...state, fill: "left", heads: headsOf(suits), acesFixed: true };
    const { line } = await this.decide(left);
    if (!line) return;
    // A row that ends with its gap in the first place has no suit yet.
    const twos = cardMoves(line.reduce(play, left)).filter(({ place }) => place === 1);
    this.adopt(state, [...line, ...twos]);
  }

  async judge(played: Played): Promise<Finding> {
    const state = presentOf(played);
    const ruling = await this.decide(state);
    if (ruling.verdict !== "unwinnable") return ruling;
    const rounds = roundsOf(played);
    const present = rounds[rounds.length - 1];
    const back = await this.#lookBack(played, state.redeals > 0 ? [present] : rounds, VERDICT_EFFORT);
    const isInThisRound = back.verdict === "astray" && back.index >= present.first;
    const finding = isInThisRound ? await this.#lastWin(played, back) : back;
    if (state.redeals === 0) return finding;
    const advice = await this.advise(state);
    return { verdict: "needs-redeal", line: null, advice, wayBack: wayBackOf(finding) };
  }

  async hint(played: Played): Promise<GapsHint> {
    const state = presentOf(played);
    const advice = await this.advise(state);
    if (state.redeals > 0) return { advice, finding: null };
    if (advice.verdict === "unwinnable")
      return { advice, finding: await this.#lookBack(played, roundsOf(played), hintEffort(state.fill)) };
    return { advice, finding: advice.line.length === 0 ? await this.judge(played) : null };
  }

  /** A position that could be won, in the latest of these rounds that has one. */
  async #lookBack({ states }: Played, rounds: readonly Round[], effort: Effort): Promise<Finding> {
    let isProven = true;
    for (const { first, last } of [...rounds].reverse()) {
      // Within a round, what leads to a winnable position is winnable.
      let index = last;
      while (index > first && !this.knownLine(states[index])) index--;
      const { verdict, line } = await this.decide(states[index], effort);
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
      const ruling = await this.decide(states[middle]);
      if (ruling.line) [index, line] = [middle, ruling.line];
      else [lost, isProven] = [middle, ruling.verdict === "unwinnable"];
    }
    return { verdict: isProven ? "spoilt" : "astray", index, line };
  }
}
