import { fits } from "../../cards/suits.ts";
import { type Advice, toWin } from "./advice.ts";
import { type Effort, VERDICT_EFFORT } from "./effort.ts";
import { type Line, mayReorderAces, statesAlong } from "./moves.ts";
import { searchKey, startsWithTwos } from "./position.ts";
import { type GapsState, isWon } from "./rules.ts";
import type { Ruling } from "./ruling.ts";
import { WORTH_OF_A_CARD } from "./solver/aim.ts";

/** The solver, wherever it runs. It is only ever shown positions of a round that has been dealt. */
export interface Searches {
  decide(state: GapsState, effort: Effort): Promise<Ruling>;
  advise(state: GapsState): Promise<Advice>;
}

const rulingKey = (state: GapsState): string => searchKey(state) + mayReorderAces(state);
const worthOf = ({ chance, score }: Advice): number => chance + WORTH_OF_A_CARD * score;
const adviceKey = (state: GapsState): string => rulingKey(state) + state.redeals;

/** Remembers what the solver has said of one deal's positions. A line answers for every position along it. */
export class Proofs {
  readonly #wins = new Map<string, Line>();
  readonly #rulings = new Map<string, Ruling>();
  readonly #advice = new Map<string, Advice>();
  readonly #searches: Searches;

  constructor(searches: Searches) {
    this.#searches = searches;
  }

  /** A win that keeps the aces which are placed, if one is known with no search. */
  knownLine(state: GapsState): Line | null {
    return this.#wins.get(searchKey(state)) ?? null;
  }

  /** Takes over a line that was proven earlier, if it does win. */
  adopt(state: GapsState, line: Line): void {
    try {
      if (!line.some((move) => "redeal" in move)) this.#learnWin(state, line);
    } catch {
      // A line that is not legal proves nothing: the solver will be asked instead.
    }
  }

  async decide(state: GapsState, effort = VERDICT_EFFORT): Promise<Ruling> {
    let ruling = this.#rulings.get(rulingKey(state));
    const isOpen = !ruling || (ruling.verdict === "unknown" && ruling.nodes < effort.nodes);
    if (isOpen && !this.knownLine(state)) {
      this.#rulings.set(rulingKey(state), (ruling = await this.#searches.decide(state, effort)));
      if (ruling.line) this.#learnWin(state, ruling.line);
    }
    const line = this.knownLine(state);
    return line ? { verdict: "winnable", line, nodes: 0 } : ruling!;
  }

  async advise(state: GapsState): Promise<Advice> {
    const ruling = this.#rulings.get(rulingKey(state));
    if (!this.knownLine(state) && !ruling?.line && !this.#advice.has(adviceKey(state)))
      this.#learnAdvice(state, await this.#searches.advise(state));
    const line = this.knownLine(state) ?? ruling?.line;
    if (line) return toWin(state, line);
    const advice = this.#advice.get(adviceKey(state))!;
    // A verdict's search is longer than a hint's, and may have decided more.
    return ruling?.verdict === "unwinnable" ? { ...advice, verdict: "unwinnable" } : advice;
  }

  /** A new line joins the first known one that it meets, so that following hints never goes round in a circle. */
  #learnWin(start: GapsState, line: Line): void {
    const states = statesAlong(start, line);
    const end = states[line.length];
    if (!isWon(end)) return;
    const met = states.findIndex((state) => this.knownLine(state));
    const joined = met < 0 ? line : [...line.slice(0, met), ...this.knownLine(states[met])!];
    states.slice(0, met < 0 ? undefined : met).forEach((state, made) => {
      if (startsWithTwos(state.fill) || fits(end.heads.join(""), state.heads))
        this.#wins.set(searchKey(state), joined.slice(made));
    });
  }

  /**
   * A position keeps the advice that it has unless the new one is better, which also rules out circles.
   * The line's end gets none, since a new search from there may get further.
   */
  #learnAdvice(start: GapsState, advice: Advice): void {
    const { line } = advice;
    this.#learnWin(start, line);
    this.#advice.set(adviceKey(start), advice);
    statesAlong(start, line)
      .slice(0, -1)
      .forEach((state, made) => {
        const known = this.#advice.get(adviceKey(state));
        if (!known || worthOf(advice) > worthOf(known))
          this.#advice.set(adviceKey(state), { ...advice, line: line.slice(made) });
      });
  }
}
