import { headsOf } from "../../cards/suits.ts";
import { type Position, searchKey, startsWithTwos } from "./position.ts";
import { moveCard } from "./rules.ts";
import type { Solution } from "./solution.ts";

export type Win = Extract<Solution, { verdict: "winnable" }>;

export type Search = (position: Position) => Promise<Solution>;

/** What the solver has said of one deal's positions. A winning line answers for every position along it. */
export class Proofs {
  readonly #solutions = new Map<string, Solution>();
  readonly #search: Search;

  constructor(search: Search) {
    this.#search = search;
  }

  /** With no search. */
  knownWin(position: Position): Win | null {
    const known = this.#solutions.get(searchKey(position));
    return known?.verdict === "winnable" ? known : null;
  }

  async solve(position: Position): Promise<Solution> {
    if (!this.#solutions.has(searchKey(position))) this.learn(position, await this.#search(position));
    return this.#solutions.get(searchKey(position))!;
  }

  /** A new line joins the first known one that it meets, so that following hints never goes round in a circle. */
  learn(start: Position, solution: Solution): void {
    if (solution.verdict !== "winnable") {
      if (!this.knownWin(start)) this.#solutions.set(searchKey(start), solution);
      return;
    }
    const keys: string[] = [];
    let { moves, suits } = solution;
    let position = startsWithTwos(start.fill) ? start : { ...start, heads: headsOf(suits) };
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
}
