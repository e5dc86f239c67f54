import { useTable } from "../../parts/context.ts";
import type { Table } from "../../state/table.ts";
import type italian from "./dialogs.it.ts";

export type DialogTexts = typeof italian;

const DIALOG_TEXTS = import.meta.glob<DialogTexts>("./dialogs.*.ts", { import: "default" });

export const prepare = (table: Table): Promise<unknown> => table.loadTexts(DIALOG_TEXTS);

export const prepareWithAbouts = (table: Table): Promise<unknown> =>
  Promise.all([prepare(table), table.loadAbouts()]);

export const useDialogTexts = (): DialogTexts => useTable().textsOf(DIALOG_TEXTS);
