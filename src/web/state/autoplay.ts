import { effect, signal } from "@preact/signals";
import type { Move, State } from "../../play/game.ts";
import { prefersStillness } from "./settings.ts";
import { board, choices, makeMoves, state } from "./table.ts";

interface Script {
  readonly kind: "finish" | "last-chance" | "solution";
  next(): Move | undefined;
  /** Milliseconds before the next move. */
  pause(): number;
}

/** Moves that the table makes by itself. Any other change of position ends them. */
export const autoplay = signal<(Script & { readonly paused: boolean }) | null>(null);

let timer: ReturnType<typeof setTimeout> | undefined;
let expected: State | "any" | undefined;

export function stopAutoplay(): void {
  clearTimeout(timer);
  autoplay.value = null;
}

export function step(): void {
  clearTimeout(timer);
  const script = autoplay.peek();
  const move = script?.next();
  if (!script || !move) return stopAutoplay();
  expected = "any";
  makeMoves(move);
  expected = state.peek();
  if (!script.next()) stopAutoplay();
  else if (!script.paused) timer = setTimeout(step, script.pause());
}

export function setPaused(paused: boolean): void {
  clearTimeout(timer);
  autoplay.value = autoplay.value && { ...autoplay.value, paused };
  if (!paused) step();
}

export function run(script: Script): void {
  autoplay.value = { ...script, paused: false };
  step();
  // A solution is there to be read, so it keeps its pace; the rest is show.
  while (script.kind !== "solution" && prefersStillness() && autoplay.peek()) step();
}

export function finish(): void {
  run({
    kind: "finish",
    next: () => (board.peek().task === "play" ? choices.peek()[0].move : undefined),
    pause: () => 200,
  });
}

/** Turns the cards in reading order, slower as they run out. */
export function takeLastChance(): void {
  run({
    kind: "last-chance",
    next: () => choices.peek()[0]?.move,
    pause: () => 140 + 760 / choices.peek().length,
  });
}

effect(() => {
  if (state.value !== expected && expected !== "any") stopAutoplay();
});
