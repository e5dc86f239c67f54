import type { Table } from "../../../../web/state/table.ts";

export const openLadder = (table: Table): Promise<void> => table.openDialog(() => import("./ladder.tsx"));
