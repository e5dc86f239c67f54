import { effect, signal } from "@preact/signals";
import type { Autoplay, Script } from "../../kit/table.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Dialogs } from "./dialogs.ts";
import type { Play } from "./play.ts";

export function createAutoplay(
  { clock, prefersStillness }: Dependencies,
  { play, dialogs }: { play: Play; dialogs: Dialogs },
): Autoplay {
  const { state, makeMoves } = play;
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
    if (!script.value.paused && !dialogs.current.value) return clock.after(script.value.pause(), step);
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
      while (!started.keepsPace && prefersStillness() && script.peek());
    },
  };
}
