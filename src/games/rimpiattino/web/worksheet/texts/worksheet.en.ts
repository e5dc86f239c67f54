import type italian from "./worksheet.it.ts";

const english: typeof italian = {
  intro: "Six puzzles with their grids, to solve in pencil. The answers are on the last page.",
  print: "Print",
  instructions:
    "Give each suit a row. Every card belongs in its suit’s row, at the place of its value; kings (10) have no place. Two or more cards that hold each other’s places are a ring, and the choice is wrong. Just one order of the suits leaves no ring: find it.",
  reserve: "Reserve",
  row: (row) => `Row ${row}`,
  answers: "Answers",
  replay: "To see a puzzle in the game, enter its number under “Enter the cards”, in Enigma’s menu.",
};

export default english;
