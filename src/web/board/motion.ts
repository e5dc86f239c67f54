import { computed } from "@preact/signals";
import { type Board, cellsOf } from "../../engine/board.ts";
import { setupKey } from "../../engine/setup.ts";
import type { Page } from "../parts/context.ts";
import type { Cloth } from "./state.ts";
import { boxOf, FLIGHT, type Flight, flightsBetween, fly, layOver } from "./flight.ts";
import { cardElement } from "./elements.ts";

// Motion follows from comparing two boards. The game has already moved on, so nothing waits for it.

const DEAL_STAGGER = 7;

const isPhone = (): boolean => matchMedia("(pointer: coarse)").matches;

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
  if (isPhone()) dealAtOnce();
  else dealOneByOne(board);
}

/** Returns the function that has `draw` put the board on the page, and shows what has become of the one before. */
export function createMotion({ table, afterPaint }: Page, cloth: Cloth) {
  const { setup, session, shownBoard, outcome, prefersStillness } = table;
  const { sound } = cloth;
  const key = computed(() => setupKey(setup.value));
  const sceneOf = (draw: () => void) => ({
    draw,
    board: shownBoard.peek(),
    outcome: outcome.peek(),
    key: key.peek(),
    tryId: session.peek().tryId,
  });
  // The first table takes the place of the backs that the HTML has painted.
  let before = sceneOf(() => {});
  let now = before;
  /** A card has set off, while the page still shows the board `before`. */
  let isAhead = false;

  const isNewDeal = (): boolean =>
    before.key !== now.key || (before.tryId !== null && before.tryId !== now.tryId);

  function show(startTime?: number): void {
    if (isNewDeal()) {
      now.draw();
      if (!prefersStillness()) deal(now.board);
      if (session.peek().moves.length === 0) sound("deal");
    } else if (before.board !== now.board) {
      const { board } = now;
      const flights = flightsBetween(before.board, board);
      // Measured before the page changes, which would have to be laid out for it.
      const origins = flights.map(({ from, to, flips }) => layOver(to, boxOf(cloth, from), flips));
      now.draw();
      if (!prefersStillness()) flights.forEach(({ to }, i) => fly(to, origins[i], { startTime }));
      if (flights.length > 0) sound(flights.length > 8 ? "deal" : "card");
      if (now.outcome !== "playing" && before.outcome === "playing") sound(now.outcome);
      if (now.outcome === "won" && before.outcome !== "won" && !prefersStillness())
        import("./celebration.ts").then(
          ({ celebrate }) => celebrate(board),
          () => {},
        );
    } else now.draw();
    before = now;
    cloth.released = null;
  }

  /** Sending a card off takes no layout, so a slow phone paints that much sooner than the new board. */
  function sendAhead({ from, to }: Flight): void {
    const startTime = performance.now();
    const away = layOver(from, boxOf(cloth, to));
    let flight: Animation | undefined;
    // Any sooner, the browser would restyle the card for each event that is left of the tap.
    const frame = requestAnimationFrame(() => (flight = fly(from, away, { offset: 1, startTime })));
    isAhead = true;
    afterPaint(() => {
      isAhead = false;
      cancelAnimationFrame(frame);
      flight?.cancel();
      show(startTime);
    });
  }

  /** The one card that a move takes from place to place, if it may set off ahead of the board. */
  function leadingFlight(): Flight | undefined {
    const hasSamePlaces = !isNewDeal() && before.board.tray.length === now.board.tray.length;
    if (!isPhone() || !hasSamePlaces || cloth.released || prefersStillness()) return undefined;
    const flights = flightsBetween(before.board, now.board).filter(({ flips }) => !flips);
    return flights.length === 1 ? flights[0] : undefined;
  }

  return function withMotion(draw: () => void): void {
    now = sceneOf(draw);
    if (isAhead) return;
    const flight = leadingFlight();
    if (flight) sendAhead(flight);
    else show();
  };
}
