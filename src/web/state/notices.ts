import { signal } from "@preact/signals";
import type { Wording } from "../texts/index.ts";

/** Messages that are not about a move. They stay until the player closes them. */
export const notices = signal<readonly Wording[]>([]);

const told = new Set<string>();

export function notifyOnce(topic: string, wording: Wording): void {
  if (told.has(topic)) return;
  told.add(topic);
  notices.value = [...notices.peek(), wording];
}

export function dismiss(wording: Wording): void {
  notices.value = notices.value.filter((other) => other !== wording);
}
