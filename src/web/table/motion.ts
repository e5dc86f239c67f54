import { untracked, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Place, samePlace } from "../../cards/place.ts";
import { type Board, type Cell, cellAt, cellsOf, TRAY } from "../../engine/board.ts";
import { setupKey } from "../../engine/setup.ts";
import { useTable } from "../parts/context.ts";
import type { Table } from "../state/table.ts";
import { type Cloth, useCloth } from "./cloth.ts";
import { cardElement, centreOf, spotElement } from "./spots.ts";

// Motion follows from comparing two boards. The page already shows the new one, so nothing waits for it.

const FLIGHT = { duration: 220, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const DEAL_STAGGER = 7;

const boxOf = ({ released }: Cloth, at: Place): DOMRect | undefined =>
  released && samePlace(released.at, at)
    ? released.box
    : (spotElement(at) ?? document.querySelector(".status"))?.getBoundingClientRect();

/** The transform that lays the card of `to` over `from`. */
function departure(to: Place, from: DOMRect | undefined, flips: boolean): string | undefined {
  const box = spotElement(to)?.getBoundingClientRect();
  if (!from || !box) return undefined;
  const [start, end] = [centreOf(from), centreOf(box)];
  const scale = Math.min(Math.sqrt((from.width * from.height) / (box.width * box.height)), 2.4);
  return `translate(${start.x - end.x}px, ${start.y - end.y}px) scale(${flips ? 0 : scale}, ${scale})`;
}

function fly(to: Place, away: string | undefined): void {
  const card = cardElement(to);
  if (!card || !away) return;
  // Raised by a class: animating z-index would draw every frame of the flight on the main thread.
  card.classList.add("flying");
  const flight = card.animate([{ transform: away, offset: 0 }], FLIGHT);
  flight.onfinish = flight.oncancel = () => card.classList.remove("flying");
}

/** Runs what a drop means. If that moves nothing, the card flies home. */
export function noteRelease(
  { state, prefersStillness }: Table,
  cloth: Cloth,
  at: Place,
  box: DOMRect,
  act: () => void,
): void {
  const before = state.value;
  act();
  if (state.value !== before) cloth.released = { at, box };
  else if (!prefersStillness()) fly(at, departure(at, box, false));
}

function dealOneByOne(board: Board): void {
  cellsOf(board).forEach(({ at }, i) =>
    cardElement(at)?.animate(
      { opacity: [0, 1], transform: ["translate(-40%, -30%) rotate(-8deg)", "none"] },
      { ...FLIGHT, delay: i * DEAL_STAGGER, fill: "backwards" },
    ),
  );
}

/** With no fade, which would have the whole table drawn twice in every frame. */
function dealAtOnce(): void {
  for (const cards of document.querySelectorAll(".tableau, .tray"))
    cards.animate({ transform: ["translateY(-1rem)", "none"] }, FLIGHT);
}

function deal(board: Board): void {
  // Fifty animations together keep a slow phone from answering the next tap.
  if (matchMedia("(pointer: coarse)").matches) dealAtOnce();
  else dealOneByOne(board);
}

function move(cloth: Cloth, before: Board, after: Board, isStill: boolean): void {
  const old = cellsOf(before);
  const uncovered = old.filter(({ at, look }) => look === "down" && cellAt(after, at)?.look !== "down");
  const flights = cellsOf(after).flatMap(({ at, card }: Cell) => {
    if (!card || cellAt(before, at)?.card === card) return [];
    const source = old.find((cell) => cell.card === card);
    const origin = source?.at ?? (at.row === TRAY ? uncovered[0]?.at : at) ?? at;
    return [{ at, away: departure(at, boxOf(cloth, origin), !source) }];
  });
  // All are measured before any starts, so that the page is laid out once.
  if (!isStill) for (const { at, away } of flights) fly(at, away);
  if (flights.length > 0) cloth.sound(flights.length > 8 ? "deal" : "card");
}

export function useMotion(): void {
  const { session, shownBoard, outcome, message, prefersStillness } = useTable();
  const cloth = useCloth();
  const { sound } = cloth;
  useSignalEffect(() => void (message.value?.refusedAt && untracked(() => sound("refusal"))));
  const { setup, tryId, moves } = session.value;
  const now = { board: shownBoard.value, outcome: outcome.value, table: setupKey(setup), tryId };
  const last = useRef<typeof now | null>(null);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = now;
    // The first table takes the place of the backs that the HTML has painted.
    if (!before) return;
    if (before.table !== now.table || (before.tryId !== null && before.tryId !== tryId)) {
      if (!prefersStillness()) deal(now.board);
      if (moves.length === 0) sound("deal");
    } else if (before.board !== now.board) {
      move(cloth, before.board, now.board, prefersStillness());
      if (now.outcome !== "playing" && before.outcome === "playing") sound(now.outcome);
      if (now.outcome === "won" && before.outcome !== "won" && !prefersStillness())
        import("./celebration.ts").then(
          ({ celebrate }) => celebrate(now.board),
          () => {},
        );
    }
    cloth.released = null;
  });
}
