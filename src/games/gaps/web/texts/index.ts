import type { Bundle } from "../../../../web/texts/index.ts";
import type about from "./about.it.ts";
import type dialogs from "./dialogs.it.ts";
import type table from "./table.it.ts";

export const TABLE_TEXTS: Bundle<typeof table> = {
  it: () => import("./table.it.ts"),
  en: () => import("./table.en.ts"),
};

export const DIALOG_TEXTS: Bundle<typeof dialogs> = {
  it: () => import("./dialogs.it.ts"),
  en: () => import("./dialogs.en.ts"),
};

export const ABOUT_TEXTS: Bundle<typeof about> = {
  it: () => import("./about.it.ts"),
  en: () => import("./about.en.ts"),
};
