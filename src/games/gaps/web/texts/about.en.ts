import { section, type Section } from "../../../../kit/texts/prose.ts";
import type italian from "./about.it.ts";
import { DIRECTIONS } from "./directions.en.ts";
import { type Directions, orient } from "./directions.ts";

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
    `Montana, the international rule: as “Left”, but no aces are placed. A ${line}’s first place takes any 2, one from another first place too, and that 2 gives the ${line} its suit. It is mostly played with two redeals.`,
    "A gap that no card can fill is marked with a cross.",
  ),
  section(
    "Redeals",
    `You may allow yourself one or two redeals. Each ${line} keeps the run it has, with a gap beside it, and the other cards are shuffled. When blocked you can always ask for one more, which counts as help.`,
  ),
  section(
    "Learning",
    "Endgames are games near their end, from the shortest to the longest: tap “Level” to find them. After a loss, “Review the game” shows the move that lost beside one that wins.",
    "Hints, “Can it still be won?”, the solution and the review of a loss count as help on that deal. Undoing a move does not.",
  ),
  section(
    "A little history",
    "Lacune and Buchi are one game with two decks, and the face-up ancestors of Rimpiattino. In English it is called Gaps or Montana. Under the Italian rule, perfect play wins about two deals in three, with no redeal.",
  ),
];

export default orient<typeof italian.rows>(DIRECTIONS, (directions) => ({
  blurbs: {
    lacune: "52 French cards, four gaps to fill.",
    buchi: "Lacune with the 40 Neapolitan cards.",
  },
  rules: {
    lacune: gapsRules(directions, `The 52 French cards lie face up in four ${directions.lines} of thirteen.`),
    buchi: gapsRules(directions, `The 40 Neapolitan cards lie face up in four ${directions.lines} of ten.`),
  },
  typing: "Row by row, from the left, aces included.",
  levels: {
    easy: "Won by looking a few moves ahead.",
    medium: "Takes care: won about one time in three.",
    hard: "It can be won, but only with a plan.",
    any: "Any deal at all. You place the aces.",
    note: "Levels come from a model of a player, not from people’s games.",
  },
  endgames: {
    title: "Endgames",
    progress: (won, all) => `Games near their end, to learn from. Won: ${won} of ${all}.`,
  },
  settings: {
    title: "Lacune and Buchi",
    switches: {
      verdict: ["Tell me if it can still be won", "After every move. Counts as help."],
      winnableOnly: ["Only deals that can be won", "For deals of no level."],
    },
  },
}));
