import type { Place } from "../../cards/place.ts";
import { cellAt } from "../../engine/board.ts";
import { drop, type Intent, tap } from "../../engine/gesture.ts";
import { canUndo } from "../../engine/session.ts";
import type { I18n } from "../../kit/texts/index.ts";
import type { Play } from "./play.ts";
import type { Selection } from "./selection.ts";
import type { SettingsState } from "./settings.ts";
import type { Views } from "./views.ts";

export type Input = ReturnType<typeof createInput>;

/** Tap, drag and keyboard all end here. */
export function createInput(
  { settings }: SettingsState,
  { play, views, selection, i18n }: { play: Play; views: Views; selection: Selection; i18n: I18n },
) {
  const { session, game, state, board, outcome, makeMoves } = play;
  const { selected, select, say } = selection;
  const view = views.current;

  function act(intent: Intent, at: Place): void {
    if ("move" in intent) makeMoves(intent.move);
    else if ("select" in intent) select(intent.select);
    else say(() => view.value.refusal(intent.refusal), at);
  }

  return {
    tapAt(at: Place): void {
      if (!cellAt(board.value, at) || view.value.tap?.(at) || outcome.value !== "playing") return;
      act(tap(game.value, state.value, selected.value, at, settings.value.quick), at);
    },
    dropAt: (from: Place, to: Place): void => act(drop(game.value, state.value, from, to), to),
    undoMove(): void {
      if (canUndo(session.value)) return play.goBackTo(session.value.moves.length - 1);
      const hasMoves = session.value.moves.length > 0;
      say(() => (hasMoves && view.value.whyNoUndo?.()) || i18n.texts.value.nothingToUndo);
    },
    redoMove(): void {
      const [next] = session.value.undone;
      if (next) makeMoves(next);
    },
  };
}
