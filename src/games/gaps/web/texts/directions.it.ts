import type { Directions, Oriented } from "./directions.ts";

const of = (the: string): string => (the.startsWith("un ") ? `di ${the}` : `del${the.replace(/^il /, " ")}`);

export const DIRECTIONS: Oriented<Directions> = {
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
