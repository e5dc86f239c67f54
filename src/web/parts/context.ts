import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Art } from "../../kit/cards/art.ts";
import type { Keeping } from "../persistence.ts";
import type { Table } from "../state/table.ts";
import type { BrowserStore } from "../store/open.ts";

/** What `main.tsx` makes, and hands to every component. */
export interface Page {
  readonly table: Table;
  readonly store: BrowserStore;
  readonly art: Art;
  readonly keeping: Keeping;
  /** Puts a job off until the next frame is painted. Given twice meanwhile, it is done once. */
  afterPaint(job: () => void): void;
}

export const PageContext = createContext<Page | null>(null);

export const usePage = (): Page => useContext(PageContext)!;

/** A game's component names its own type of table. */
export const useTable = <Own extends Table = Table>(): Own => usePage().table as Own;
