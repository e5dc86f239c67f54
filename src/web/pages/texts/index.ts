import { prepare } from "../../dialogs/texts/index.ts";
import { useTable } from "../../parts/context.ts";
import type { Table } from "../../state/table.ts";
import type { Bundle } from "../../texts/index.ts";
import type italian from "./pages.it.ts";

export const PAGE_TEXTS: Bundle<typeof italian> = {
  it: () => import("./pages.it.ts"),
  en: () => import("./pages.en.ts"),
};

export const loadPageTexts = (table: Table): Promise<unknown> =>
  Promise.all([prepare(table), table.loadTexts(PAGE_TEXTS)]);

export const usePageTexts = (): typeof italian => useTable().textsOf(PAGE_TEXTS);
