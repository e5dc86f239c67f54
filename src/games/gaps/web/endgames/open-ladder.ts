import type { Table } from "../../../../kit/table.ts";

export const openLadder = (table: Table): Promise<void> => table.dialogs.open(() => import("./ladder.tsx"));
