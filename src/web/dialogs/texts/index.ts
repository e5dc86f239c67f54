import { useApp } from "../../parts/page.tsx";
import type { AppState } from "../../state/app.ts";
import type italian from "./dialogs.it.ts";

export type DialogTexts = typeof italian;

const DIALOG_TEXTS = import.meta.glob<DialogTexts>("./dialogs.*.ts", { import: "default" });

export const prepare = (app: AppState): Promise<unknown> => app.i18n.loadTexts(DIALOG_TEXTS);

export const prepareWithAbouts = (app: AppState): Promise<unknown> =>
  Promise.all([prepare(app), app.views.loadAbouts()]);

export const useDialogTexts = (): DialogTexts => useApp().i18n.textsOf(DIALOG_TEXTS);
