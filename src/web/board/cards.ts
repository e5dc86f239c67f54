import { untracked, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { usePage } from "../parts/context.ts";
import { useCloth } from "./state.ts";
import { createMotion } from "./motion.ts";
import { createPieces } from "./pieces.tsx";
import { createSpots } from "./render.ts";

/** Fills the tableau and the tray, so it stands after them. */
export function Cards(): null {
  const page = usePage();
  const cloth = useCloth();
  const { table } = page;
  const { pieces, drawSpots, withMotion } = useMemo(() => {
    const pieces = createPieces(page, cloth);
    return { pieces, drawSpots: createSpots(table, pieces), withMotion: createMotion(page, cloth) };
  }, []);
  const { rows, tray } = table.shownBoard.value;
  const cursor = cloth.cursor.value;
  void [table.session.value, table.marks.value, table.texts.value, table.isUpright.value];

  useLayoutEffect(() =>
    withMotion(() => {
      drawSpots(document.querySelector(".tableau")!, rows.flat(), cursor);
      if (tray.length > 0) drawSpots(document.querySelector(".tray")!, tray, cursor);
    }),
  );
  // Large cards are on a computer, which is quick enough.
  useSignalEffect(() => cloth.thumbnail.value && pieces.drawAhead(table.game.value));
  useSignalEffect(() => void (table.message.value?.refusedAt && untracked(() => cloth.sound("refusal"))));
  return null;
}
