import { useTable } from "../../parts/context.ts";
import type { Table } from "../../state/table.ts";
import type { Bundle } from "../../texts/index.ts";
import type italian from "./dialogs.it.ts";

export type DialogTexts = typeof italian;

const DIALOG_TEXTS: Bundle<DialogTexts> = {
  it: () => import("./dialogs.it.ts"),
  en: () => import("./dialogs.en.ts"),
};

export const prepare = (table: Table): Promise<unknown> => table.loadTexts(DIALOG_TEXTS);

export const prepareWithAbouts = (table: Table): Promise<unknown> =>
  Promise.all([prepare(table), table.loadAbouts()]);

export const useDialogTexts = (): DialogTexts => useTable().textsOf(DIALOG_TEXTS);
