import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Place } from "../../cards/place.ts";
import type { Table } from "../state/table.ts";
import { createSound } from "./sound.ts";

export type Cloth = ReturnType<typeof createCloth>;

/** What the table on screen remembers between two events. The game knows none of it. */
export function createCloth(table: Table) {
  return {
    /** The tableau's one stop for the Tab key. */
    cursor: signal<Place>({ row: 1, place: 1 }),
    /** The tableau's cards are under 44 px wide, too small for French drawings to be read. */
    isCramped: signal(true),
    sound: createSound(table),
    /** Where a dragged card was let go: it flies on from there. */
    released: null as { at: Place; box: DOMRect } | null,
    /** A drag or a long press ends with a click that is no tap. */
    swallowsClick: false,
    isTouch: false,
  };
}

export const ClothContext = createContext<Cloth | null>(null);

export const useCloth = (): Cloth => useContext(ClothContext)!;
