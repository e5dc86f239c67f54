import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasSigns } from "../../engine/board.ts";
import { useApp } from "../parts/page.tsx";
import { OnDemand } from "../parts/on-demand.tsx";
import { useBoardState } from "./state.ts";
import { cardSize, type Fit, fitTableau, fitTray, plainShapes, signsOf, type Size } from "./fit.ts";
import "./tableau.css";

/** In a toolbar, and not in a group, screen readers pass the arrow keys and the letters on to the page. */
const CARDS_ROLE = { role: "toolbar" } as const;

const loadArrows = () => import("./arrows.tsx");

/** Calls `onRoom` before the next paint, whenever the element's size or one of `causes` changes. */
function useRoom(onRoom: (room: Size, element: HTMLElement) => void, causes: unknown[]) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = (): void => onRoom({ width: element.clientWidth, height: element.clientHeight }, element);
    // At once too: a card that is about to fly must know where it lands.
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, causes);
  return ref;
}

/** As plain lengths, which cost a card's style nothing to work out. */
function setSizes({ style }: HTMLElement, fit: Fit, signs: Size = { width: 0, height: 0 }): void {
  const card = cardSize(fit);
  const isLying = card.width > card.height;
  const short = Math.min(card.width, card.height);
  const lengths = {
    width: fit.width,
    height: fit.height,
    "inset-x": fit.inset.width,
    "inset-y": fit.inset.height,
    "card-width": isLying ? card.width : Math.min(card.width, card.height / 1.55),
    "card-height": card.height,
    round: short * 0.1,
    stroke: Math.max(Math.min(2, short / 14), short * 0.04),
    head: signs.width,
    values: signs.height,
  };
  for (const [name, length] of Object.entries(lengths)) style.setProperty(`--${name}`, `${length}px`);
}

/** The grid of the rows, which `Cards` fills. */
export function Tableau({ trayLength }: { trayLength: number }): JSX.Element {
  const { play, shown, i18n, overlay, isUpright: upright } = useApp();
  const { cursor, fit } = useBoardState();
  const hasArrows = useComputed(() => overlay.paths.value.length > 0).value;
  const isUpright = upright.value;
  // Rows of another shape get a new `Tableau`.
  const [firstRow] = shown.board.peek().rows;
  const isSigned = hasSigns(shown.board.peek());
  const length = firstRow.length - (isSigned ? 1 : 0);

  const grid = useRoom(
    (room, element) => {
      const stretches = play.game.value.deck.name === "french";
      fit.value = fitTableau(room, { length, hasSigns: isSigned, isUpright, stretches });
      setSizes(element, fit.value, signsOf(room));
      element.style.setProperty("--length", String(length));
    },
    [play.game.value, isUpright, trayLength],
  );
  useLayoutEffect(() => void (cursor.value = { row: 1, place: 1 }), [play.game.value]);

  return (
    <div class="tableau-area">
      <div
        key={play.game.value.id}
        ref={grid}
        class={`tableau ${isUpright ? "upright" : ""} ${hasArrows ? "has-arrows" : ""}`}
        {...CARDS_ROLE}
        aria-roledescription={i18n.texts.value.names.cards}
        aria-label={i18n.texts.value.names.board}
      >
        {isSigned &&
          firstRow.map(({ at }) => (
            <span key={at.place} class="value" aria-hidden="true">
              {at.place || ""}
            </span>
          ))}
        {hasArrows && <OnDemand load={loadArrows} />}
      </div>
    </div>
  );
}

export function Tray({ length }: { length: number }): JSX.Element {
  const { shown, views, i18n } = useApp();
  const grid = useRoom((room, element) => {
    const fit = fitTray(room, shown.board.peek().trayShapes ?? plainShapes(length));
    const [columns, lines] = fit.shape.map(String);
    setSizes(element, fit);
    element.style.setProperty("--length", columns);
    element.style.setProperty("--lines", lines);
    element.dataset.lines = lines;
  }, []);
  return (
    <div class="tray-area">
      <div
        ref={grid}
        class="tray"
        {...CARDS_ROLE}
        aria-roledescription={i18n.texts.value.names.cards}
        aria-label={views.current.value.trayName()}
      />
    </div>
  );
}
