import { prepare } from "../../dialogs/texts/index.ts";
import { useTable } from "../../parts/context.ts";
import type { Table } from "../../state/table.ts";
import type italian from "./pages.it.ts";

export const PAGE_TEXTS = import.meta.glob<typeof italian>("./pages.*.ts", { import: "default" });

export const loadPageTexts = (table: Table): Promise<unknown> =>
  Promise.all([prepare(table), table.loadTexts(PAGE_TEXTS)]);

export const usePageTexts = (): typeof italian => useTable().textsOf(PAGE_TEXTS);
