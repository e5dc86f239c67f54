import { sameMove } from "../../../cards/move.ts";
import { dealKey } from "../../../engine/setup.ts";
import { SolverStopped } from "../../../kit/solver.ts";
import type { Scope } from "../../../kit/view.ts";
import { Coach, type Line, type Played } from "../coach.ts";
import type { GapsState } from "../rules.ts";
import { createSearches } from "./searches.ts";
import type { GapsTable } from "./table.ts";

/** A card in the hand is painted first, with the processor to itself. */
const REST = 100;

/** Undefined if the position has changed meanwhile, or if the solver fails. */
export type Consult = <T>(ask: (coach: Coach, played: Played) => Promise<T>) => Promise<T | undefined>;

/** Puts questions about the table to the coach. A move cancels those that are under way. */
export function createAdviser(table: GapsTable, scope: Scope): Consult {
  const { session, state, selection } = table;
  const searches = createSearches(table.solver);
  let current: { deal: string; coach: Coach } | undefined;

  /** One coach a deal. It starts from the proof that the save holds, if the player has kept to it. */
  function coachOfDeal(): Coach {
    const { setup, moves, memo } = session.peek();
    if (current?.deal !== dealKey(setup)) {
      current = { deal: dealKey(setup), coach: new Coach(searches.search) };
      const proof = (memo.proof ?? []) as Line;
      const isFromStart = moves.every((move, index) => sameMove(move, proof[index]));
      current.coach.adopt(state.peek(), isFromStart ? proof.slice(moves.length) : proof);
    }
    return current.coach;
  }

  /** A deal of a level is proven with its listed aces, which Montana does not place. */
  async function recallListedProof(coach: Coach, first: GapsState): Promise<void> {
    const { game, deal, level, options } = table.setup.peek();
    if (!level || options.fill !== "montana") return;
    // Without the list the solver looks for itself.
    const deals = await game.levels!.deals(level, options).catch(() => []);
    const listed = deals.find((each) => each.deal === deal);
    if (listed?.suits) await coach.adoptFromLeft(first, listed.suits);
  }

  scope.effect(() => void ((selection.selected.value || selection.peeked.value) && searches.rest(REST)));
  scope.effect(() => (void state.value, searches.cancel));

  return async (ask) => {
    const coach = coachOfDeal();
    const asked = state.peek();
    try {
      const played = session.peek() as Played;
      await recallListedProof(coach, played.states[0]);
      if (state.peek() !== asked) return undefined;
      const answer = await ask(coach, played);
      if (state.peek() !== asked) return undefined;
      // The proof is stored with the next move.
      const line = coach.knownLine(asked);
      if (line) table.remember({ ...session.peek().memo, proof: [...played.moves, ...line] });
      return answer;
    } catch (error) {
      if (error instanceof SolverStopped) return undefined;
      throw error;
    }
  };
}
