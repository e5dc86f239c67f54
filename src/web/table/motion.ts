import { computed } from "@preact/signals";
import { type Place, samePlace } from "../../cards/place.ts";
import { type Board, cellAt, cellsOf, TRAY } from "../../engine/board.ts";
import { setupKey } from "../../engine/setup.ts";
import type { Table } from "../state/table.ts";
import type { Cloth } from "./cloth.ts";
import { cardElement, centreOf, spotElement } from "./spots.ts";

// Motion follows from comparing two boards. The page already shows the new one, so nothing waits for it.

const FLIGHT = { id: "flight", duration: 220, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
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
  // It may have been sent on again meanwhile.
  flight.onfinish = flight.oncancel = () =>
    card.classList.toggle(
      "flying",
      card.getAnimations().some(({ id }) => id === FLIGHT.id),
    );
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

interface Flight {
  readonly to: Place;
  readonly away: string | undefined;
}

function flightsBetween(cloth: Cloth, before: Board, after: Board): Flight[] {
  const old = cellsOf(before);
  const changed = cellsOf(after).filter((cell) => cell !== cellAt(before, cell.at));
  const uncovered = changed.find(({ at, look }) => look !== "down" && cellAt(before, at)?.look === "down");
  return changed.flatMap(({ at, card }) => {
    if (!card || cellAt(before, at)?.card === card) return [];
    const source = old.find((cell) => cell.card === card);
    const origin = source?.at ?? (at.row === TRAY ? uncovered?.at : at) ?? at;
    return [{ to: at, away: departure(at, boxOf(cloth, origin), !source) }];
  });
}

/** Returns the function that has `draw` put the board on the page, and shows what has become of the one before. */
export function createMotion({ setup, session, shownBoard, outcome, prefersStillness }: Table, cloth: Cloth) {
  const { sound } = cloth;
  const table = computed(() => setupKey(setup.value));
  const look = () => ({
    board: shownBoard.peek(),
    outcome: outcome.peek(),
    table: table.peek(),
    tryId: session.peek().tryId,
  });
  // The first table takes the place of the backs that the HTML has painted.
  let now = look();

  return function withMotion(draw: () => void): void {
    const before = now;
    now = look();
    if (before.table !== now.table || (before.tryId !== null && before.tryId !== now.tryId)) {
      draw();
      if (!prefersStillness()) deal(now.board);
      if (session.peek().moves.length === 0) sound("deal");
    } else if (before.board !== now.board) {
      // Measured before the page changes, which would have to be laid out for it.
      const flights = flightsBetween(cloth, before.board, now.board);
      draw();
      if (!prefersStillness()) for (const { to, away } of flights) fly(to, away);
      if (flights.length > 0) sound(flights.length > 8 ? "deal" : "card");
      if (now.outcome !== "playing" && before.outcome === "playing") sound(now.outcome);
      if (now.outcome === "won" && before.outcome !== "won" && !prefersStillness())
        import("./celebration.ts").then(
          ({ celebrate }) => celebrate(now.board),
          () => {},
        );
    } else draw();
    cloth.released = null;
  };
}
