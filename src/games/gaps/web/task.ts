import { computed, type ReadonlySignal } from "@preact/signals";
import type { Placement } from "../../../cards/place.ts";
import { acesPlaced, cardMoves } from "../rules.ts";
import { finishOf } from "../settling.ts";
import { ideaOf } from "./endgames/progress.ts";
import type { GapsTable } from "./table.ts";

/** What the table asks of the player now. */
export type Task =
  | { readonly name: "place-aces" | "fill-gap" | "redeal" | "won" | "lost" }
  | { readonly name: "finish"; readonly moves: readonly Placement[] };

export function createTask(table: GapsTable): ReadonlySignal<Task> {
  const { state, outcome, setup } = table;
  return computed((): Task => {
    if (outcome.value !== "playing") return { name: outcome.value };
    if (!acesPlaced(state.value)) return { name: "place-aces" };
    if (cardMoves(state.value).length === 0) return { name: "redeal" };
    const finish = !ideaOf(table) && finishOf(state.value);
    // An endgame is there for its traps, so it is not finished for the player while one is left.
    const isOffered = finish && finish.moves.length > 1 && (finish.isForced || !setup.value.stage);
    return isOffered ? { name: "finish", moves: finish.moves } : { name: "fill-gap" };
  });
}
