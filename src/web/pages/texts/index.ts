import { prepare } from "../../dialogs/texts/index.ts";
import { useApp } from "../../parts/page.tsx";
import type { AppState } from "../../state/app.ts";
import type italian from "./pages.it.ts";

export const PAGE_TEXTS = import.meta.glob<typeof italian>("./pages.*.ts", { import: "default" });

export const loadPageTexts = (app: AppState): Promise<unknown> =>
  Promise.all([prepare(app), app.i18n.loadTexts(PAGE_TEXTS)]);

export const usePageTexts = (): typeof italian => useApp().i18n.textsOf(PAGE_TEXTS);
