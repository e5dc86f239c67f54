import { section, type Section } from "../../../../kit/texts/prose.ts";
import type italian from "./about.it.ts";
import { DIRECTIONS } from "./directions.en.ts";
import { type Directions, orient } from "./directions.ts";

const learning = section(
  "Learning",
  "Endgames are games near their end, from the shortest to the longest: tap “Level” to find them. After a loss, “Review the game” compares each round with what a good player would settle, and shows up to three moments that you can try again. That player is a model, a program that sees two to four moves ahead: no person’s games went into it.",
  "Advice never looks at a shuffle that has not been dealt. Where there is no win without a redeal, a hint aims at the runs that win most often after it, which are not always the longest. That chance is an estimate, for play as good as the hints.",
  "Hints, “Can it still be won?”, the solution and the review of a loss count as help on that deal. Undoing a move does not.",
);

const gapsRules = ({ line, before, after }: Directions, cards: string): Section[] => [
  section("The aim", `Put every ${line} in order, from ace to king, in one suit.`),
  section(
    "How to play",
    `${cards} The aces are lifted out, which leaves four gaps. An ace goes at the head of each ${line}, in any order: until the first move you can change your mind. In a deal of a level the aces are already in the right place.`,
    `Each move takes a card from anywhere on the table into a gap, and so leaves another. You win when every ${line} is in order, wherever its gap lies; you lose when no move and no redeal is left.`,
  ),
  section(
    "Which card fills a gap",
    `Italian: to fill a gap, look at the card ${after}, which calls the next lower card of its suit: a 7 calls the 6. The last place of a ${line} takes its king, and the run grows backwards from there. Note that the ace does not call its 2.`,
    `Left: look at the card ${before}, which calls the next higher, and the run starts from the ace. Free: either will do.`,
    "A gap that no card can fill is marked with a cross.",
  ),
  section(
    "Redeals",
    `You may allow yourself up to three redeals. Each ${line} keeps the run it has, with a gap beside it, and the other cards are shuffled. When blocked you can always ask for one more, which counts as help.`,
  ),
  learning,
  section(
    "A little history",
    "Lacune and Buchi are one game with two decks, and the face-up ancestors of Rimpiattino. Abroad it is played as Montana, which is here too. Under the Italian rule, perfect play wins about two deals in three, with no redeal.",
  ),
];

const montanaRules = ({ line, lines, before, afterThe }: Directions): Section[] => [
  section("The aim", `Put every ${line} in order, from 2 to king, in one suit.`),
  section(
    "How to play",
    `The 52 cards are dealt face up in four ${lines} of thirteen. The aces are put aside, which leaves four gaps.`,
    "Each move takes a card from anywhere on the table into a gap, and so leaves another. Your score is the number of cards in place, out of 48. You lose when no move and no redeal is left.",
  ),
  section(
    "Which card fills a gap",
    `A gap takes the next higher card of the same suit as the card ${before}: the 4 of hearts goes ${afterThe("the 3 of hearts")}. The first place of a ${line} takes any 2, which gives the ${line} its suit.`,
    `Nothing goes ${afterThe("a king")}, or ${afterThe("another gap")}. Such a gap is marked with a cross.`,
  ),
  section(
    "Montana or Addiction",
    "In Montana, also called Gaps, you have two redeals, and a 2 may move on from one first place to another. In Addiction you have three, but a 2 in a first place never moves again, even one that was dealt there. One tap on “Rule”, above the table, changes from one to the other.",
  ),
  section(
    "Redeals",
    `You may redeal at any time. Each ${line} keeps the run that starts with its 2, a gap follows it, and the other cards are shuffled. When blocked with no redeal left you can ask for one more, which counts as help.`,
  ),
  learning,
  section(
    "A little history",
    "This is Lacune as it is played outside Italy. It goes by the names of Gaps, Montana and Spaces, and on the web’s game sites by that of Addiction.",
  ),
];

export default orient<typeof italian.rows>(DIRECTIONS, (directions) => ({
  blurbs: {
    lacune: "52 French cards, four gaps to fill.",
    buchi: "Lacune with the 40 Neapolitan cards.",
    montana: "Also called Gaps or Addiction: from 2 to king, with redeals.",
  },
  rules: {
    lacune: gapsRules(directions, `The 52 French cards lie face up in four ${directions.lines} of thirteen.`),
    buchi: gapsRules(directions, `The 40 Neapolitan cards lie face up in four ${directions.lines} of ten.`),
    montana: montanaRules(directions),
  },
  typing: {
    withAces:
      "Row by row, from the left, aces included. In a game under way, write -- for each gap, and begin each row (or column) with its ace if that is placed.",
    montana: "Write each row (or column) as a line, with -- for each gap.",
  },
  levels: {
    easy: "Won by looking a few moves ahead.",
    medium: "Takes care: won about one time in three.",
    hard: "It can be won, but only with a plan.",
    any: "Any deal at all. You place the aces.",
    note: "Levels come from a model of a player, not from people’s games.",
  },
  levelsWithRedeals: {
    easy: "Won more often than not, by looking a few moves ahead and redealing.",
    hard: "It can be won, even with no redeal, but only with a plan.",
    any: "Any deal at all.",
  },
  endgames: {
    title: "Endgames",
    progress: (won, all) => `Games near their end, to learn from. Won: ${won} of ${all}.`,
  },
  settings: {
    title: "Lacune, Buchi and Montana",
    switches: {
      verdict: ["Tell me if it can still be won", "After every move. Counts as help."],
      winnableOnly: ["Only deals that can be won", "For deals of no level."],
    },
  },
}));
