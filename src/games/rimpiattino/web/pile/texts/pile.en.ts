import { capital, pluralIn } from "../../../../../kit/texts/prose.ts";
import type italian from "./pile.it.ts";

const plural = pluralIn("en");

const AFTER_KING = [
  "That is the first: turn another card.",
  "That is the second: turn another card.",
  "That is the third: turn the last card.",
  "That is the fourth.",
];

const english: typeof italian = {
  places: ["Pile", "In hand", "First king", "Second king", "Third king", "Fourth king"],
  left: (cards) => (cards === 0 ? "empty" : plural(cards, "# card", "# cards")),
  emptyHand: "nothing",
  notOut: "not out yet",
  start: "Tap the pile to turn its first card.",
  king: (the, out) => `${capital(the)}! ${AFTER_KING[out - 1]}`,
  kingsOut: (out) => `The kings are laid aside here: ${out} of 4.`,
  turnFirst: "Turn a card of the pile first.",
  placeFirst: (the) => `You are holding ${the}: put it in its place first.`,
};

export default english;
