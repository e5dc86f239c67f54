import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Art } from "./cards/art.ts";
import type { Table } from "./table.ts";

/** What the page hands to the components of the kit and of the games. */
export const KitContext = createContext<{ readonly table: Table; readonly art: Art } | null>(null);

/** What a dialog shows under its title: the notices that were raised while it was open. */
export const DialogNotices = createContext<ComponentChildren>(null);

/** A game's component names its own type of table. */
export const useTable = <Own extends Table = Table>(): Own => useContext(KitContext)!.table as Own;

export const useArt = (): Art => useContext(KitContext)!.art;
