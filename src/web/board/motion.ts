import { computed } from "@preact/signals";
import { type Board, cellsOf } from "../../engine/board.ts";
import { setupKey } from "../../engine/setup.ts";
import type { AppState } from "../state/app.ts";
import type { BoardState } from "./state.ts";
import { boxOf, FLIGHT, flightsBetween, fly, layOver } from "./flight.ts";
import { cardElement } from "./elements.ts";

// Motion follows from comparing two boards. The game has already moved on, so nothing waits for it.

const DEAL_STAGGER = 7;

function dealOneByOne(board: Board): void {
  cellsOf(board).forEach(({ at }, i) =>
    cardElement(at)?.animate(
      { opacity: [0, 1], transform: ["translate(-40%, -30%) rotate(-8deg)", "none"] },
      { ...FLIGHT, delay: i * DEAL_STAGGER },
    ),
  );
}

/** With no fade, which would have the whole board drawn twice in every frame. */
function dealAtOnce(): void {
  for (const cards of document.querySelectorAll(".tableau, .tray"))
    cards.animate({ transform: ["translateY(-1rem)", "none"] }, FLIGHT);
}

function deal(board: Board): void {
  // Fifty animations together keep a slow phone from answering the next tap.
  if (matchMedia("(pointer: coarse)").matches) dealAtOnce();
  else dealOneByOne(board);
}

/** Returns a function that runs `draw`, which brings the page up to date, and animates what it has changed. */
export function createMotion({ play, shown, overlay, prefersStillness }: AppState, boardState: BoardState) {
  const { sound } = boardState;
  const key = computed(() => setupKey(play.setup.value));
  const snapshot = () => ({
    board: overlay.board.peek(),
    state: shown.state.peek(),
    outcome: play.outcome.peek(),
    key: key.peek(),
    tryId: play.session.peek().tryId,
  });
  let drawn = snapshot();
  let celebration: AbortController | undefined;

  function startCelebration(board: Board): void {
    const { signal } = (celebration = new AbortController());
    import("./celebration.ts").then(
      ({ celebrate }) => celebrate(board, signal),
      () => {},
    );
  }

  return function withMotion(draw: () => void): void {
    const [before, now] = [drawn, snapshot()];
    if (before.state !== now.state) celebration?.abort();
    if (before.key !== now.key || (before.tryId !== null && before.tryId !== now.tryId)) {
      draw();
      if (!prefersStillness()) deal(now.board);
      if (play.session.peek().moves.length === 0) sound("deal");
    } else if (before.board !== now.board) {
      const flights = flightsBetween(before.board, now.board);
      // Measured before the page changes, so that the browser need not lay it out twice.
      const origins = flights.map(({ from, to, flips }) => layOver(to, boxOf(boardState, from), flips));
      draw();
      if (!prefersStillness()) flights.forEach(({ to }, i) => fly(to, origins[i]));
      if (flights.length > 0) sound(flights.length > 8 ? "deal" : "card");
      if (now.outcome !== "playing" && before.outcome === "playing") sound(now.outcome);
      if (now.outcome === "won" && before.outcome !== "won" && !prefersStillness())
        startCelebration(now.board);
    } else draw();
    drawn = now;
    boardState.released = null;
  };
}
