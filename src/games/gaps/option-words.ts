import type { OptionWords } from "../../cards/notation/shape.ts";
import type { Fill } from "./position.ts";

/** How a typed layout may name its rules: as links do, as the page does, and as people say them. */
export const OPTION_WORDS: Record<string, OptionWords> = {
  fill: {
    names: ["fill", "fill rule", "rule", "regola"],
    values: {
      right: ["italiana", "italian", "a destra", "destra"],
      left: ["a sinistra", "sinistra"],
      both: ["libera", "free"],
      montana: [],
      addiction: [],
    } satisfies Record<Fill, string[]>,
    standsAlone: true,
    properNames: ["montana", "addiction"],
  },
  redeals: {
    names: ["redeals", "redeal", "ridistribuzioni", "ridistribuzione"],
    values: { 0: ["no", "senza", "nessuna"], 1: ["one", "una"], 2: ["two", "due"], 3: ["three", "tre"] },
  },
};
