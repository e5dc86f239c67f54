import type { Directions, Oriented } from "./directions.ts";

export const DIRECTIONS: Oriented<Directions> = {
  rows: {
    line: "row",
    lines: "rows",
    before: "on its left",
    after: "on its right",
    beforeThe: (the) => `left of ${the}`,
    afterThe: (the) => `right of ${the}`,
  },
  columns: {
    line: "column",
    lines: "columns",
    before: "above it",
    after: "below it",
    beforeThe: (the) => `above ${the}`,
    afterThe: (the) => `below ${the}`,
  },
};
