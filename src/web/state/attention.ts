import { batch, type Signal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Place } from "../../cards/place.ts";
import type { Wording } from "../../kit/texts/index.ts";

export interface Message {
  readonly wording: Wording;
  readonly refusedAt?: Place;
}

/** A message that is not about a move. It stays until the player closes it. */
export interface Notice {
  readonly topic: string;
  readonly wording: Wording;
  readonly action?: { readonly label: Wording; run(): unknown };
}

export type Attention = ReturnType<typeof createAttention>;

/** What the player is attending to. None of it is stored. */
export function createAttention() {
  const resets = new Set<() => void>();

  /** A signal that any change of position sets back to `initial`, until `forget` is called. */
  function passing<T>(initial: T): Signal<T> & { forget(): void } {
    const value = signal(initial);
    const reset = (): void => void (value.value = initial);
    resets.add(reset);
    return Object.assign(value, { forget: () => void resets.delete(reset) });
  }

  /** Takes the place of the guidance in the status line. */
  const message = passing<Message | null>(null);
  const notices = signal<readonly Notice[]>([]);
  const told = new Set<string>();
  const dismiss = (topic: string): void =>
    void (notices.value = notices.peek().filter((notice) => notice.topic !== topic));

  return {
    passing,
    clearAttention: (): void => batch(() => resets.forEach((reset) => reset())),
    selected: passing<Place | null>(null),
    hinted: passing<readonly Place[]>([]),
    /** The place under the pointer, the keyboard's focus or a long press. */
    peeked: passing<Place | null>(null),
    message,
    say: (wording: Wording): void => void (message.value = { wording }),

    /** The four rows stand as columns, heads on top, and the words follow. */
    isUpright: signal(false),
    /** Kept while the page lives: forty typed cards must not go with a stray tap. */
    draft: signal(""),
    dialog: signal<FunctionComponent | null>(null),

    notices,
    dismiss,
    notifyOnce(notice: Notice): void {
      if (!told.has(notice.topic)) notices.value = [...notices.peek(), notice];
      told.add(notice.topic);
    },
    /** The notice is no longer true, and may be given again. */
    retract(topic: string): void {
      dismiss(topic);
      told.delete(topic);
    },
  };
}
