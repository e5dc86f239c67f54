import type { Bundle } from "../../../../../web/texts/index.ts";
import type italian from "./worksheet.it.ts";

export const WORKSHEET_TEXTS: Bundle<typeof italian> = {
  it: () => import("./worksheet.it.ts"),
  en: () => import("./worksheet.en.ts"),
};
