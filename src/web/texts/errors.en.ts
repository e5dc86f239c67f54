import type italian from "./errors.it.ts";

const english: typeof italian = {
  language: "en",
  badLink: (part, reason) => `Bad link (${part}). ${reason} Your games are untouched.`,
  inputErrors: {
    "bad-game": "There is no game of that name.",
    "bad-deal": "A deal number runs from 1 to 4294967295.",
    "bad-suits": "The four suit letters are needed, once each: BCDS, or CDHS with French cards.",
    "bad-fill": "The rule is right, left, both, montana or addiction.",
    "bad-redeals": "Redeals are 0, 1, 2 or 3.",
    "bad-level": "The level is easy, medium or hard.",
    "bad-stage": "This game has no such lesson.",
    "bad-day": "The date must exist and be written as 2026-12-25.",
    "future-day": "That day has not come yet.",
    "two-deals": "A link can name one deal only.",
    "bad-option": "The text names a rule that this game does not have.",
    "no-cards": "This link holds no cards: open it in the browser.",
    "open-quote": "A quote in this CSV is never closed.",
    "several-layouts": "The text holds more than one deal: keep only one.",
    "two-values": "The text names two different rules, or two orders of the suits: keep only one.",
  },
  layoutErrors: {
    "too-large": "The text is too long: 64 kB at most.",
    empty: "There are no cards in it.",
    unreadable: (line, text) => `Line ${line}: “${text}” is not a card in this deck.`,
    doubled: (cards, line) => `Duplicates${line ? ` (line ${line})` : ""}: ${cards}.`,
    atLine: (line, text) => `Line ${line}, “${text}”.`,
    otherShape: (found, expected) =>
      `The lines hold ${found} cards, but should hold ${expected}. Mend them, or write all the cards in order on one line.`,
    otherGame: (name) => `The text names ${name}: choose that game, or take its name out.`,
    wrongGaps: (gaps) => `There should be 4 gaps, but I count ${gaps}.`,
    unclearPosition:
      "This looks like a game under way: begin each row with its ace and write -- for each of the 4 gaps. If it is a fresh deal, write only the cards, on one line.",
    missing: (cards) => `Missing: ${cards}.`,
  },
};

export default english;
