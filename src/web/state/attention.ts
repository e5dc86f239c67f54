import { signal } from "@preact/signals";
import type { Place } from "../../cards/place.ts";
import type { Wording } from "../texts/index.ts";

// What the player is attending to. None of it is stored, and any change of position clears it.

export const selected = signal<Place | null>(null);

/** Takes the place of the prompt in the status line. */
export const message = signal<{ readonly wording: Wording; readonly refusedAt?: Place } | null>(null);

export const hinted = signal<readonly Place[] | "redeal" | "go-back" | null>(null);

/** Enigma: the card whose chain is drawn. */
export const traced = signal<Place | null>(null);

export const showsRings = signal(false);

export function say(wording: Wording): void {
  message.value = { wording };
}

export function clearAttention(): void {
  selected.value = null;
  message.value = null;
  hinted.value = null;
  traced.value = null;
  showsRings.value = false;
}
