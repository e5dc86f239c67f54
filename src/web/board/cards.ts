import { untracked, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { usePage } from "../parts/page.tsx";
import { useBoardState } from "./state.ts";
import { createMotion } from "./motion.ts";
import { createPieces } from "./pieces.tsx";
import { createSpots } from "./render.ts";

/** Fills the tableau and the tray, so it stands after them. */
export function Cards(): null {
  const page = usePage();
  const boardState = useBoardState();
  const { app } = page;
  const { pieces, drawSpots, withMotion } = useMemo(() => {
    const pieces = createPieces(page, boardState);
    return { pieces, drawSpots: createSpots(app, pieces), withMotion: createMotion(app, boardState) };
  }, []);
  const { rows, tray } = app.overlay.board.value;
  const cursor = boardState.cursor.value;
  void [app.play.session.value, app.overlay.marks.value, app.i18n.texts.value, app.isUpright.value];

  useLayoutEffect(() =>
    withMotion(() => {
      drawSpots(document.querySelector(".tableau")!, rows.flat(), cursor);
      if (tray.length > 0) drawSpots(document.querySelector(".tray")!, tray, cursor);
    }),
  );
  // Large cards are on a computer, which is quick enough.
  useSignalEffect(() => boardState.thumbnail.value && pieces.drawAhead(app.play.game.value));
  useSignalEffect(
    () => void (app.selection.message.value?.refusedAt && untracked(() => boardState.sound("refusal"))),
  );
  return null;
}
