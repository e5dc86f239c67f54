import { cardOf, type Suit } from "../../cards/card.ts";
import { ROWS } from "../../cards/place.ts";
import { type Arrangement, fits, FREE_HEADS, headsOf } from "../../cards/suits.ts";
import { type Position, positionKey, runOf, searchKey } from "./position.ts";
import { acesPlaced, cardMoves, type GapsMove, type GapsState, isWon, moveCard, play } from "./rules.ts";
import type { Solution, Verdict } from "./solution.ts";

export interface Advice {
  /** About winning without a redeal. `wrong-aces`: not with this order of the aces, but with another. */
  readonly verdict: Verdict | "wrong-aces";
  /** Moves that are proven to win from here, those of the aces included. */
  readonly line: readonly GapsMove[] | null;
}

export type GapsHint =
  { readonly kind: "proven" | "guess"; readonly move: GapsMove } | { readonly kind: "go-back" | "hopeless" };

const REDEAL: GapsMove = { redeal: true };

/** The moves that bring the aces into this order. */
export function arrangeAces(state: GapsState, suits: Arrangement): GapsMove[] {
  const row = ROWS.find((row) => state.heads[row - 1] !== suits[row - 1]);
  if (row === undefined) return [];
  const move = { card: cardOf(1, suits[row - 1] as Suit), row, place: 0 };
  return [move, ...arrangeAces(play(state, move), suits)];
}

/** Turns the solver's answers into advice for Lacune and Buchi, and remembers them for one deal. */
export class Coach {
  readonly #solutions = new Map<string, Solution>();
  readonly #solver: (position: Position) => Promise<Solution>;

  constructor(solver: (position: Position) => Promise<Solution>) {
    this.#solver = solver;
  }

  /** Takes over a line that was proven earlier, if it does win. */
  adopt(state: GapsState, line: readonly GapsMove[]): void {
    try {
      const end = line.reduce(play, state);
      if (!isWon(end) || line.some((move) => "redeal" in move)) return;
      const moves = line.filter((move) => "card" in move).filter(({ place }) => place > 0);
      const solution: Solution = { verdict: "winnable", suits: end.heads.join(""), moves, nodes: 0 };
      this.#learn(fits(solution.suits, state.heads) ? state : { ...state, heads: FREE_HEADS }, solution);
    } catch {
      // A line that is not legal proves nothing: the solver will be asked instead.
    }
  }

  async advise(state: GapsState): Promise<Advice> {
    const open = state.acesFixed ? null : await this.#solve({ ...state, heads: FREE_HEADS });
    const openDecides =
      open?.verdict === "unwinnable" || (open?.verdict === "winnable" && fits(open.suits, state.heads));
    const own = openDecides ? open : await this.#solve(state);
    const lineOf = (solution: Solution | null): GapsMove[] | null =>
      solution?.verdict === "winnable" ? [...arrangeAces(state, solution.suits), ...solution.moves] : null;
    const line = lineOf(own) ?? lineOf(open);
    if (own.verdict !== "unwinnable" || !open) return { verdict: own.verdict, line };
    return { verdict: line ? "wrong-aces" : open.verdict, line };
  }

  /** The index of the latest of these positions that is proven winnable. */
  async lastWinnable(states: readonly GapsState[]): Promise<number | null> {
    const wins = async (index: number): Promise<boolean> => (await this.advise(states[index])).line !== null;
    // Between two redeals, what leads to a winnable position is winnable: so each stretch can be bisected.
    for (let end = states.length; end > 0;) {
      const first = states.findIndex(({ redeals }) => redeals === states[end - 1].redeals);
      let low = Math.max(
        first,
        states.slice(0, end).findLastIndex((state) => this.#knowsWin(state)),
      );
      if (await wins(low)) {
        for (let high = end; high - low > 1;) {
          const middle = (low + high) >> 1;
          if (await wins(middle)) low = middle;
          else high = middle;
        }
        return low;
      }
      end = first;
    }
    return null;
  }

  /** For the last of these positions. */
  async hint(states: readonly GapsState[]): Promise<GapsHint> {
    const state = states[states.length - 1];
    const { verdict, line } = await this.advise(state);
    if (line?.length) return { kind: "proven", move: line[0] };
    const canRedeal = state.redeals > 0 && acesPlaced(state);
    if (canRedeal && (await this.advise(play(state, REDEAL))).line) return { kind: "proven", move: REDEAL };

    const move = guess(states) ?? (canRedeal ? REDEAL : null);
    if (move && verdict === "unknown") return { kind: "guess", move };
    if ((await this.lastWinnable(states)) !== null) return { kind: "go-back" };
    return move && state.redeals > 0 ? { kind: "guess", move } : { kind: "hopeless" };
  }

  #knowsWin(position: Position): boolean {
    return this.#solutions.get(searchKey(position))?.verdict === "winnable";
  }

  async #solve(position: Position): Promise<Solution> {
    if (!this.#solutions.has(searchKey(position))) this.#learn(position, await this.#solver(position));
    return this.#solutions.get(searchKey(position))!;
  }

  /** A new line joins the first known one that it meets, so that following hints never goes round in a circle. */
  #learn(start: Position, solution: Solution): void {
    if (solution.verdict !== "winnable") {
      if (!this.#knowsWin(start)) this.#solutions.set(searchKey(start), solution);
      return;
    }
    const keys: string[] = [];
    let moves = solution.moves;
    let position: Position = { ...start, heads: headsOf(solution.suits) };
    for (let made = 0; made <= solution.moves.length; made++) {
      const known = this.#solutions.get(searchKey(position));
      if (known?.verdict === "winnable") {
        moves = [...moves.slice(0, made), ...known.moves];
        break;
      }
      keys.push(searchKey(position));
      if (made < moves.length) position = moveCard(position, moves[made]);
    }
    keys.forEach((key, made) => this.#solutions.set(key, { ...solution, moves: moves.slice(made) }));
    this.#solutions.set(searchKey(start), { ...solution, moves });
  }
}

/** With no proof: the next ace, or the move to a new position with the longest runs and the most moves. */
function guess(states: readonly GapsState[]): GapsMove | null {
  const state = states[states.length - 1];
  if (!acesPlaced(state)) {
    const suit = state.deck.suits.find((suit) => !state.heads.includes(suit))!;
    return { card: cardOf(1, suit), row: state.heads.indexOf(null) + 1, place: 0 };
  }
  const seen = new Set(states.map(positionKey));
  const promise = (position: Position): number =>
    ROWS.reduce((sum, row) => sum + 4 * runOf(position, row).length, cardMoves(position).length);
  const candidates = cardMoves(state)
    .map((move) => ({ move, next: moveCard(state, move) }))
    .filter(({ next }) => !seen.has(positionKey(next)))
    .sort((a, b) => promise(b.next) - promise(a.next));
  return candidates[0]?.move ?? null;
}
