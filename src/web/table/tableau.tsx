import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintAhead } from "../cards/thumbnails.ts";
import { settings } from "../state/settings.ts";
import { board, deck, setup } from "../state/table.ts";
import { texts } from "../texts/index.ts";
import { Arrows } from "./arrows.tsx";
import { Spot } from "./spot.tsx";
import { spotId } from "./spots.ts";
import { cursor, isCramped, paths, rings, shownBoard } from "./view.ts";
import "./tableau.css";

const SMALLEST_DRAWING = 44;

export function Tableau(): JSX.Element {
  const { rows, trayHolds } = shownBoard.value;
  const { game } = setup.value;
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    cursor.value = { row: 1, place: 1 };
    const observer = new ResizeObserver(
      ([{ contentRect }]) => (isCramped.value = contentRect.width < SMALLEST_DRAWING),
    );
    observer.observe(grid.current!.querySelector(".slot")!);
    return () => observer.disconnect();
  }, [game]);

  useSignalEffect(() => {
    if (isCramped.value && deck.value.name === "neapolitan" && !settings.value.simpleCards)
      paintAhead(deck.value);
  });

  return (
    <div class="tableau-area">
      <div
        key={game}
        ref={grid}
        class={`tableau ${rings.value ? "shows-rings" : ""} ${isCramped.value ? "cramped" : ""}`}
        data-task={board.value.task}
        role="group"
        aria-label={texts.value.names.board}
      >
        {trayHolds === "reserve" &&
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
