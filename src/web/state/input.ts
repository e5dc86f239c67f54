import type { Place } from "../../cards/place.ts";
import { cellAt } from "../../engine/board.ts";
import { drop, type Intent, tap } from "../../engine/gesture.ts";
import { canUndo } from "../../engine/session.ts";
import type { I18n } from "../../kit/texts/index.ts";
import type { Play } from "./play.ts";
import type { Selection } from "./selection.ts";
import type { SettingsState } from "./settings.ts";
import type { Shown, ViewerState, Viewing } from "./viewer.ts";

export type Input = ReturnType<typeof createInput>;

const stepViewer = ({ replay }: Viewing, moves: number): void => replay.goTo(replay.index.value + moves);

/** Tap, drag and keyboard all end here. */
export function createInput(
  { settings }: SettingsState,
  {
    play,
    shown,
    viewer,
    selection,
    i18n,
  }: { play: Play; shown: Shown; viewer: ViewerState; selection: Selection; i18n: I18n },
) {
  const { session, game } = play;
  const { state, board, view } = shown;
  const { selected, select, say } = selection;

  const stepLength = (direction: "undo" | "redo"): number => view.value.stepLength?.(direction) ?? 1;

  function act(intent: Intent, at: Place): void {
    if ("move" in intent) shown.makeMove(intent.move);
    else if ("select" in intent) select(intent.select);
    else say(() => view.value.refusal(intent.refusal), at);
  }

  function tapAt(at: Place): void {
    if (!cellAt(board.value, at) || view.value.tap?.(at)) return;
    if (game.value.outcome(state.value) !== "playing") return;
    act(tap(game.value, state.value, selected.value, at, settings.value.quick), at);
  }

  return {
    tapAt,
    dropAt: (from: Place, to: Place): void =>
      view.value.held?.() ? tapAt(to) : act(drop(game.value, state.value, from, to), to),
    undoMove(): void {
      if (viewer.current.value) return stepViewer(viewer.current.value, -1);
      if (canUndo(session.value)) return play.goBackTo(session.value.moves.length - stepLength("undo"));
      const hasMoves = session.value.moves.length > 0;
      say(() => (hasMoves && view.value.whyNoUndo?.()) || i18n.texts.value.nothingToUndo);
    },
    redoMove(): void {
      if (viewer.current.value) return stepViewer(viewer.current.value, 1);
      const next = session.value.undone.slice(0, stepLength("redo"));
      if (next.length > 0) play.makeMoves(...next);
    },
  };
}
