import { batch, type ReadonlySignal } from "@preact/signals";
import type { Place } from "../../cards/place.ts";
import { cellAt } from "../../engine/board.ts";
import { drop, type Intent, tap } from "../../engine/gesture.ts";
import { canUndo, undo } from "../../engine/session.ts";
import type { Attention } from "./attention.ts";
import type { Play } from "./play.ts";
import type { Preferences } from "./preferences.ts";
import type { GameView } from "../../kit/view.ts";

export type Input = ReturnType<typeof createInput>;

/** Tap, drag and keyboard all end here. */
export function createInput(
  { message, selected, say }: Attention,
  { settings, texts }: Preferences,
  { session, game, state, board, outcome, advance, makeMoves }: Play,
  view: ReadonlySignal<GameView>,
) {
  function select(at: Place | null): void {
    batch(() => {
      message.value = null;
      selected.value = at;
    });
  }

  function act(intent: Intent, at: Place): void {
    if ("move" in intent) makeMoves(intent.move);
    else if ("select" in intent) select(intent.select);
    else message.value = { wording: () => view.value.refusal(intent.refusal), refusedAt: at };
  }

  return {
    select,
    tapAt(at: Place): void {
      if (!cellAt(board.value, at) || view.value.tap?.(at) || outcome.value !== "playing") return;
      act(tap(game.value, state.value, selected.value, at, settings.value.quick), at);
    },
    dropAt: (from: Place, to: Place): void => act(drop(game.value, state.value, from, to), to),
    undoMove(): void {
      if (canUndo(session.value)) return advance(undo(session.value));
      const hasMoves = session.value.moves.length > 0;
      say(() => (hasMoves && view.value.whyNoUndo?.()) || texts.value.nothingToUndo);
    },
    redoMove(): void {
      const [next] = session.value.undone;
      if (next) makeMoves(next);
    },
  };
}
