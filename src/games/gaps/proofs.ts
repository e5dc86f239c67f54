import { type Arrangement, headsOf } from "../../cards/suits.ts";
import { BEST_EFFORT, type Effort } from "./effort.ts";
import { type Position, searchKey, startsWithTwos } from "./position.ts";
import { moveCard } from "./rules.ts";
import { fullScore } from "./settling.ts";
import type { Best, Solution } from "./solution.ts";

export type Win = Extract<Solution, { verdict: "winnable" }>;

/** The solver, wherever it runs. It is only ever shown positions of a round that has been dealt. */
export interface Searches {
  solve(position: Position, effort: Effort): Promise<Solution>;
  best(position: Position, effort: Effort): Promise<Best>;
}

/** Where a line's first card moves from. */
const withAces = (position: Position, suits?: Arrangement): Position =>
  startsWithTwos(position.fill) ? position : { ...position, heads: headsOf(suits) };

/** What the solver has said of one deal's positions. A line answers for every position along it. */
export class Proofs {
  readonly #solutions = new Map<string, Solution>();
  readonly #bests = new Map<string, Best>();
  readonly #searches: Searches;

  constructor(searches: Searches) {
    this.#searches = searches;
  }

  /** With no search. */
  knownWin(position: Position): Win | null {
    const known = this.#solutions.get(searchKey(position));
    return known?.verdict === "winnable" ? known : null;
  }

  /** With no search. */
  knownBest(position: Position): Best | null {
    return this.#bests.get(searchKey(position)) ?? null;
  }

  async solve(position: Position, effort: Effort): Promise<Solution> {
    const key = searchKey(position);
    const known = this.#solutions.get(key) ?? { verdict: "unknown", nodes: 0 };
    const best = this.#bests.get(key);
    if (best?.proven && best.score < fullScore(position.deck)) return { verdict: "unwinnable", nodes: 0 };
    if (known.verdict !== "unknown" || known.nodes >= effort.nodes) return known;
    this.learnSolution(position, await this.#searches.solve(position, effort));
    return this.#solutions.get(key)!;
  }

  async best(position: Position): Promise<Best> {
    if (!this.knownBest(position))
      this.#learnBest(position, await this.#searches.best(position, BEST_EFFORT));
    return this.knownBest(position)!;
  }

  /** A new line joins the first known one that it meets, so that following hints never goes round in a circle. */
  learnSolution(start: Position, solution: Solution): void {
    if (solution.verdict !== "winnable") {
      if (!this.knownWin(start)) this.#solutions.set(searchKey(start), solution);
      return;
    }
    const keys: string[] = [];
    let { moves, suits } = solution;
    let position = withAces(start, suits);
    for (let made = 0; made <= solution.moves.length; made++) {
      const known = this.knownWin(position);
      if (known) {
        moves = [...moves.slice(0, made), ...known.moves];
        suits = known.suits;
        break;
      }
      keys.push(searchKey(position));
      if (made < moves.length) position = moveCard(position, moves[made]);
    }
    keys.forEach((key, made) => this.#solutions.set(key, { ...solution, suits, moves: moves.slice(made) }));
    this.#solutions.set(searchKey(start), { ...solution, suits, moves });
  }

  /** A position keeps the line that it has unless the new one is better, which also rules out circles. */
  #learnBest(start: Position, best: Best): void {
    const { moves, score, proven } = best;
    this.#bests.set(searchKey(start), best);
    let position = withAces(start, best.suits);
    for (let made = 0; made <= moves.length; made++) {
      // From the end of an unproven line, a new search may get further.
      const isWorthKeeping = proven || made < moves.length;
      if (isWorthKeeping && score > (this.knownBest(position)?.score ?? -1))
        this.#bests.set(searchKey(position), { ...best, moves: moves.slice(made) });
      if (made < moves.length) position = moveCard(position, moves[made]);
    }
    if (score === fullScore(start.deck))
      this.learnSolution(start, { verdict: "winnable", suits: position.heads.join(""), moves, nodes: 0 });
  }
}
