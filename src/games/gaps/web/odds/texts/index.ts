import type { Bundle } from "../../../../../web/texts/index.ts";
import type italian from "./odds.it.ts";

export const ODDS_TEXTS: Bundle<typeof italian> = {
  it: () => import("./odds.it.ts"),
  en: () => import("./odds.en.ts"),
};
