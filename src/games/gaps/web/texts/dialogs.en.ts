import { DIRECTIONS } from "./directions.en.ts";
import { orient } from "./directions.ts";
import type italian from "./dialogs.it.ts";

export default orient<typeof italian.rows>(DIRECTIONS, ({ line, before, after }) => ({
  rule: {
    title: "Which card fills a gap?",
    fills: {
      right: `Look at the card ${after}: a 7 calls the 6 of its suit.`,
      left: `Look at the card ${before}: a 3 calls the 4 of its suit.`,
      montana: `As “Left”, but a ${line}’s first place takes any 2. The international rule.`,
      addiction: "As Montana, but a 2 in a first place never moves again.",
      both: "Either neighbour can call a card. The easiest rule.",
    },
    redeals: "Redeals",
    willRestart: "You have moved: changing the rule or the redeals starts the game again.",
    unproven: "Under this rule the deal may not be winnable.",
    dealAnother: "Deal another",
  },
  ladder: {
    title: "Endgames",
    note: "From the shortest to the longest. Each can be won, and each has a move that loses.",
    name: (stage) => `Endgame ${stage}`,
    won: "won",
    ideas: {
      king: "The king goes last",
      "dead-gap": "A dead gap",
      order: "Order matters",
      parking: "Parking a card",
    },
    twoGoesFirst: "A 2 goes first",
  },
}));
