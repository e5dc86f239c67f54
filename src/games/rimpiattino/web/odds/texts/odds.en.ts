import { section } from "../../../../../kit/texts/prose.ts";
import type italian from "./odds.it.ts";

const english: typeof italian = {
  title: "Rimpiattino",
  simulation: {
    intro: "How often does the first try win? See for yourself: I shuffle and play.",
    play: (deals) => `${deals} games`,
    empty: (chance) => `The more I play, the closer the line comes to ${chance}.`,
    result: (won, played, share, chance) =>
      `Won ${won} of ${played}: ${share}. Press again, and the line settles on ${chance}.`,
  },
  exact: ({ won }) =>
    section(
      "One in ten, one in four",
      `The cards come out in a random order, and all are turned only if the last of the forty is a king: exactly one time in ten. The last chance saves some more games, nearly always with one, two or three cards face down, and brings the total to ${won}.`,
      "A single card left face down must be in its place. Two are in theirs one time in two, three one time in six, four one time in twenty-four.",
    ),
  exactChart: {
    caption:
      "Cards still face down at the fourth king: the share of all games that end so and, in gold, the share of all games that are won so. The figures are exact.",
    columns: ["Cards", "Games", "Won"],
    folded: (from) => `With ${from} cards or more it is almost never won`,
  },
  reasons: ({ second, byNine, byAny, winnable }) => [
    section(
      "The order of play does not matter",
      "Each reserve card starts a chain: it goes to its place, turns up another, and so on until a king. The four chains never cross, so in any order you turn the same cards. All that counts is which suit takes which row.",
    ),
    section(
      "Why nine, and why 24",
      "Four suits can take four rows in 4 × 3 × 2 × 1 = 24 ways. A traditional description counts nine. We read it as those that move every suit to another row, and there are just nine of them.",
    ),
    section(
      "The second try",
      `After a loss, another arrangement taken at random wins ${second} of the time. But at least one of the nine wins in ${byNine} of cases, and at least one of the other 23 in ${byAny}. In all, ${winnable} of deals can be won.`,
    ),
  ],
  measured: (deals) =>
    section(
      "The measured figures",
      `The figures for the second try come from no formula: a program played deals 1 to ${deals}, each with all 24 arrangements.`,
    ),
  figures: {
    deals: "Deals played",
    allTurned: "All cards turned",
    won: "Won at the first try",
    winnable: "Could be won",
    second: "Won at the second",
    byNine: "Saved by one of the nine",
  },
  winningChart: {
    caption: "How many of the 24 arrangements win, deal by deal.",
    columns: ["Winning", "Deals"],
    folded: (from) => `${from} or more almost never happens`,
  },
};

export default english;
