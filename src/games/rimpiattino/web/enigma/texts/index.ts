import type { Bundle } from "../../../../../web/texts/index.ts";
import type italian from "./enigma.it.ts";

export const ENIGMA_TEXTS: Bundle<typeof italian> = {
  it: () => import("./enigma.it.ts"),
  en: () => import("./enigma.en.ts"),
};
