import type { Clock } from "../../kit/clock.ts";

/** A player who has done nothing for this long has walked away. */
const IDLE_LIMIT = 60_000;

/** Counts the time of play that no save holds yet. */
export function createStopwatch(clock: Clock) {
  let banked = 0;
  let since: number | null = null;
  let lastInput = clock.now();

  const read = (): number =>
    banked + (since === null ? 0 : Math.max(0, Math.min(clock.now(), lastInput + IDLE_LIMIT) - since));

  function run(isRunning: boolean): void {
    banked = read();
    since = isRunning ? clock.now() : null;
  }

  return {
    read,
    run,
    noteInput(): void {
      run(since !== null);
      lastInput = clock.now();
    },
    /** Reads it and sets it back to zero. */
    take(): number {
      run(since !== null);
      const taken = banked;
      banked = 0;
      return taken;
    },
  };
}
