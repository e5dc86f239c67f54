import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Place } from "../../cards/place.ts";
import { thumbnailFor } from "../../kit/cards/thumbnails.ts";
import type { Page } from "../parts/context.ts";
import { cardOf, type Fit } from "./fit.ts";
import { createSound } from "./sound.ts";

export type Cloth = ReturnType<typeof createCloth>;

/** What the table on screen remembers between two events. The game knows none of it. */
export function createCloth(page: Page) {
  const fit = signal<Fit>({ width: 0, height: 0, inset: { width: 0, height: 0 } });
  return {
    /** The tableau's one stop for the Tab key. */
    cursor: signal<Place>({ row: 1, place: 1 }),
    /** The size of the tableau's places. */
    fit,
    /** The bitmaps that suit the tableau's cards. Large cards take none. */
    thumbnail: computed(() => thumbnailFor(Math.min(cardOf(fit.value).width, cardOf(fit.value).height))),
    sound: createSound(page),
    /** Where a dragged card was let go: it flies on from there. */
    released: null as { at: Place; box: DOMRect } | null,
  };
}

export const ClothContext = createContext<Cloth | null>(null);

export const useCloth = (): Cloth => useContext(ClothContext)!;
