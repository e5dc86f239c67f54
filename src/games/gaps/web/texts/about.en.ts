import { section, type Section } from "../../../../web/texts/prose.ts";
import type italian from "./about.it.ts";

const gapsRules = (cards: string): Section[] => [
  section("The aim", "Put every row in order, from ace to king, in one suit."),
  section(
    "How to play",
    `${cards} The aces are lifted out, which leaves four gaps. Put an ace at the head of each row, in any order: until the first move you can change your mind.`,
    "Each move takes a card from anywhere on the table into a gap, and so leaves another. You win when every row is in order, wherever its gap lies; you lose when no move and no redeal is left.",
  ),
  section(
    "Which card fills a gap",
    "Under the Italian rule, “right”, it is the card of the same suit one lower than the right neighbour. The last place of a row takes its king, and the run grows backwards from there. Note that the ace does not call its 2: a gap after the ace gives the 2 no move.",
    "Under “left” it is the card one higher than the left neighbour, and the run starts from the ace. Under “both”, either will do. A gap that no card can fill is marked with a cross.",
  ),
  section(
    "Redeals",
    "You may allow yourself one or two redeals. Each row keeps the run it has, with a gap beside it, and the other cards are shuffled.",
  ),
  section(
    "A little history",
    "Lacune and Buchi are one game with two decks, and the face-up ancestors of Rimpiattino. In English it is called Gaps. Perfect play wins about two deals in three, with no redeal.",
  ),
];

const english: typeof italian = {
  blurbs: {
    lacune: "52 French cards, four gaps to fill.",
    buchi: "Lacune with the 40 Neapolitan cards.",
  },
  rules: {
    lacune: gapsRules("The 52 French cards lie face up in four rows of thirteen."),
    buchi: gapsRules("The 40 Neapolitan cards lie face up in four rows of ten."),
  },
  typing: "Row by row, from the left, aces included.",
  settings: {
    title: "Lacune and Buchi",
    switches: {
      verdict: ["Tell me if it can still be won", "Does not count as help."],
      winnableOnly: ["Only deals that can be won", ""],
    },
  },
};

export default english;
