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
  const script = signal<Script | null>(null);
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
    if (!dialogs.current.value) return clock.after(script.value.pause(), step);
  });

  return {
    script,
    stop,
    run(started: Script): void {
      expected = state.peek();
      script.value = started;
      do step();
      while (prefersStillness() && script.peek());
    },
  };
}
