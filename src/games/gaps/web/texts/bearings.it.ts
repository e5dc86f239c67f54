import type { Bearings, Oriented } from "./bearings.ts";

const of = (the: string): string => (the.startsWith("un ") ? `di ${the}` : `del${the.replace(/^il /, " ")}`);

export const BEARINGS: Oriented<Bearings> = {
  rows: {
    line: "fila",
    lines: "file",
    before: "a sinistra",
    after: "a destra",
    beforeThe: (the) => `a sinistra ${of(the)}`,
    afterThe: (the) => `a destra ${of(the)}`,
  },
  columns: {
    line: "colonna",
    lines: "colonne",
    before: "sopra",
    after: "sotto",
    beforeThe: (the) => `sopra ${the}`,
    afterThe: (the) => `sotto ${the}`,
  },
};
