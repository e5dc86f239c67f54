import type italian from "./pages.it.ts";

const english: typeof italian = {
  home: {
    title: "Rimpiattino, the patience of the four kings, and other solitaires",
    description:
      "The Italian patience of the four kings, with Enigma, Lacune, Buchi, Montana and Addiction. It tells you whether a deal could be won, and how.",
  },
  notFound: {
    heading: "There is no such page",
    text: "The link may have been cut short. The cards are ready all the same.",
    toTable: "Go to the table",
  },
  needsScript: "The game needs JavaScript. The rules and the odds can be read without it.",
  promise: "Free, with no adverts and no account. After the first game it also works offline.",
  rulesOf: (game) => `Rules of ${game}`,
  play: (game) => `Play ${game}`,
  contents: "On this page",
  otherPages: "All the pages",
  deal: "A fresh deal.",
  controls: {
    title: "The controls",
    traditional: "The three traditional buttons are always in sight:",
    newGame: "Shuffles and deals again.",
    cancel: "Puts down the card that you took, unplayed.",
    restart: "Lays the same cards out as they were at the start.",
    others: ({ takeBack, undo, redo, hint }) =>
      `If you left a game by mistake, “${takeBack}” is there until your next move. The two arrows are “${undo}” and “${redo}”, and the light bulb is “${hint}”. Every move is saved: you can close the page and go on another day.`,
  },
  odds: {
    title: "How often does the patience of the four kings come out? The odds",
    description:
      "The odds of winning Rimpiattino, and Lacune and Buchi (Gaps, Montana): the exact sum, charts, perfect play and the published results.",
    heading: "The odds",
    lead: "How often a patience comes out, and how much of it is up to the player.",
  },
};

export default english;
