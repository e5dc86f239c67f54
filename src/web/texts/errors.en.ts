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
  },
  layoutErrors: {
    "too-large": "The text is too long: 64 kB at most.",
    empty: "There are no cards in it.",
    unreadable: (line, text) => `Line ${line}: “${text}” is not a card in this deck.`,
    doubled: (cards, line) => `Duplicates${line ? ` (line ${line})` : ""}: ${cards}.`,
    missing: (cards) => `Missing: ${cards}.`,
  },
};

export default english;
