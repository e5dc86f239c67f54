import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isSign } from "../../engine/board.ts";
import { usePage, useTable } from "../parts/context.ts";
import { spotId } from "../state/overlay.ts";
import { Arrows } from "./arrows.tsx";
import { useCloth } from "./cloth.ts";
import { Spot } from "./spot.tsx";
import "./tableau.css";

const SMALLEST_DRAWING = 44;

export function Tableau(): JSX.Element {
  const { table, art } = usePage();
  const { shownBoard, game, settings, texts, paths } = table;
  const { cursor, isCramped } = useCloth();
  const { rows } = shownBoard.value;
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    cursor.value = { row: 1, place: 1 };
    const observer = new ResizeObserver(
      ([{ contentRect }]) => (isCramped.value = contentRect.width < SMALLEST_DRAWING),
    );
    observer.observe(grid.current!.querySelector(".slot")!);
    return () => observer.disconnect();
  }, [game.value]);

  useSignalEffect(() => {
    const { deck } = game.value;
    if (isCramped.value && deck.name === "neapolitan" && !settings.value.simpleCards) art.paintAhead(deck);
  });

  return (
    <div class="tableau-area">
      <div
        key={game.value.id}
        ref={grid}
        class={`tableau ${isCramped.value ? "cramped" : ""}`}
        role="group"
        aria-label={texts.value.names.board}
      >
        {isSign(rows[0][0]) &&
          rows[0].map(({ at }) => (
            <span key={at.place} class="value" aria-hidden="true">
              {at.place || ""}
            </span>
          ))}
        {rows.flat().map((cell) => (
          <Spot key={spotId(cell.at)} cell={cell} />
        ))}
        {paths.value.length > 0 && <Arrows paths={paths.value} />}
      </div>
    </div>
  );
}

export function Tray(): JSX.Element | null {
  const { shownBoard, view } = useTable();
  const { tray } = shownBoard.value;
  if (tray.length === 0) return null;
  return (
    <div class="tray-area">
      <div class="tray" role="group" aria-label={view.value.trayName()}>
        {tray.map((cell) => (
          <Spot key={cell.at.place} cell={cell} />
        ))}
      </div>
    </div>
  );
}
