import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Place } from "../../cards/place.ts";
import { thumbnailFor } from "../../kit/cards/thumbnails.ts";
import type { AppState } from "../state/app.ts";
import { cardSize, type Fit } from "./fit.ts";
import { createSound } from "./sound.ts";

export type BoardState = ReturnType<typeof createBoardState>;

/** What the drawn board remembers between two events. The game knows none of it. */
export function createBoardState(app: AppState) {
  const fit = signal<Fit>({ width: 0, height: 0, inset: { width: 0, height: 0 } });
  return {
    /** The tableau's one stop for the Tab key. */
    cursor: signal<Place>({ row: 1, place: 1 }),
    /** The size of the tableau's places. */
    fit,
    /** The bitmaps that suit the tableau's cards. Large cards take none. */
    thumbnail: computed(() => thumbnailFor(Math.min(cardSize(fit.value).width, cardSize(fit.value).height))),
    sound: createSound(app),
    /** Where a dragged card was let go: it flies on from there. */
    released: null as { at: Place; box: DOMRect } | null,
  };
}

export const BoardStateContext = createContext<BoardState | null>(null);

export const useBoardState = (): BoardState => useContext(BoardStateContext)!;
