import type { OptionWords } from "../../cards/notation/shape.ts";
import type { Fill } from "./position.ts";

/** How a typed layout may name its rules: as links do, as the page does, and as people say them. */
export const OPTION_WORDS: Record<string, OptionWords> = {
  fill: {
    names: ["fill", "fill rule", "rule", "rules", "regola", "regole", "variant", "variante"],
    values: {
      right: ["italiana", "italian", "a destra", "destra"],
      left: ["a sinistra", "sinistra"],
      both: ["libera", "free"],
      montana: [],
      addiction: [],
    } satisfies Record<Fill, string[]>,
    alone: ["a destra", "a sinistra", "montana", "addiction"],
    kin: [
      ..."right left both free italian destra sinistra entrambe entrambi libera italiana".split(" "),
      ..."montana addiction variants varianti aces assi".split(" "),
    ],
  },
  redeals: {
    names: ["redeals", "redeal", "ridistribuzioni", "ridistribuzione"],
    values: { 0: ["no", "senza", "nessuna"], 1: ["one", "una"], 2: ["two", "due"], 3: ["three", "tre"] },
    alone: [],
    kin: "shuffle shuffles reshuffle reshuffles mescolata mescolate rimescolata rimescolate".split(" "),
  },
};
