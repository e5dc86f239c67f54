let since: number | null = null;

export const isRunning = (): boolean => since !== null;

/** Milliseconds since the last lap. */
export const sinceLap = (): number => (since === null ? 0 : Math.round(performance.now() - since));

/** Starts a new lap, or stops if `running` is false. */
export function lap(running: boolean): void {
  since = running ? performance.now() : null;
}
