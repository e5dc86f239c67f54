import type { Bundle } from "../../../../../web/texts/index.ts";
import type italian from "./result.it.ts";

export const RESULT_TEXTS: Bundle<typeof italian> = {
  it: () => import("./result.it.ts"),
  en: () => import("./result.en.ts"),
};
