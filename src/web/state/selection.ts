import { batch, type Signal, signal } from "@preact/signals";
import type { Place } from "../../cards/place.ts";
import type { Wording } from "../../kit/texts/index.ts";

export interface Message {
  readonly wording: Wording;
  readonly refusedAt?: Place;
}

export type Selection = ReturnType<typeof createSelection>;

/** What the player has picked, and what the table has pointed out or said. It lasts until the position changes. */
export function createSelection() {
  const resets = new Set<() => void>();

  /** A signal that `clear` sets back to `initial`, until it is disposed of. */
  function positionSignal<T>(initial: T): Signal<T> & { dispose(): void } {
    const value = signal(initial);
    const reset = (): void => void (value.value = initial);
    resets.add(reset);
    return Object.assign(value, { dispose: () => void resets.delete(reset) });
  }

  const selected = positionSignal<Place | null>(null);
  /** Takes the place of the guidance in the status line. */
  const message = positionSignal<Message | null>(null);

  return {
    selected,
    hinted: positionSignal<readonly Place[]>([]),
    peeked: positionSignal<Place | null>(null),
    message,
    positionSignal,
    select(at: Place | null): void {
      batch(() => {
        message.value = null;
        selected.value = at;
      });
    },
    say: (wording: Wording, refusedAt?: Place): void => void (message.value = { wording, refusedAt }),
    clear: (): void => batch(() => resets.forEach((reset) => reset())),
  };
}
