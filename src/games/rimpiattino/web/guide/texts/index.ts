import type { Bundle } from "../../../../../web/texts/index.ts";
import type italian from "./guide.it.ts";

export const GUIDE_TEXTS: Bundle<typeof italian> = {
  it: () => import("./guide.it.ts"),
  en: () => import("./guide.en.ts"),
};
