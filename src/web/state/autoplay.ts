import { effect, signal } from "@preact/signals";
import type { Attention } from "./attention.ts";
import type { Play } from "./play.ts";
import type { Surroundings } from "./dependencies.ts";

export interface Script {
  readonly name: string;
  /** Undefined ends the script. */
  next(): unknown;
  /** Milliseconds before the next move. */
  pause(): number;
  /** It is there to be read, so it keeps its pace where motion is reduced. */
  readonly isLesson?: boolean;
}

export type Autoplay = ReturnType<typeof createAutoplay>;

/** Moves that the table makes by itself. They wait behind a dialog, and any other change of position ends them. */
export function createAutoplay(
  { clock, prefersStillness }: Surroundings,
  { dialog }: Attention,
  { state, makeMoves }: Play,
) {
  const script = signal<(Script & { readonly paused: boolean }) | null>(null);
  let expected: unknown;
  let isStepping = false;

  const stop = (): void => void (script.value = null);

  function step(): void {
    const move = script.peek()?.next();
    if (!move) return stop();
    isStepping = true;
    makeMoves(move);
    isStepping = false;
    expected = state.peek();
    if (!script.peek()?.next()) stop();
  }

  effect(() => {
    const position = state.value;
    if (!script.value) return;
    if (position !== expected && !isStepping) return stop();
    if (!script.value.paused && !dialog.value) return clock.after(script.value.pause(), step);
  });

  return {
    script,
    stop,
    step,
    setPaused(paused: boolean): void {
      script.value = script.value && { ...script.value, paused };
    },
    run(started: Script): void {
      expected = state.peek();
      script.value = { ...started, paused: false };
      do step();
      while (!started.isLesson && prefersStillness() && script.peek());
    },
  };
}
