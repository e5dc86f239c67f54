import type italian from "./ways.it.ts";

const english: typeof italian = {
  title: "Rule",
  intro: "Play as you do at home: the odds stay the same.",
  pile: [
    "Reserve as a pile",
    "The four cards stay face down. You turn one, and another only when a king comes out.",
  ],
  setsSuits: ["Suits set first", "Each suit has its row from the start, always the same one."],
  order: "The order of the suits",
  row: (row) => `Row ${row}`,
  fromNextTry: "This game stays as it is: the suits hold from the next.",
  done: "Done",
};

export default english;
