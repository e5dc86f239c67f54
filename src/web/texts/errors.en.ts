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
    "no-link": "There is no link to a game here. Copy the whole message again.",
    "several-links": "There is more than one link here: keep only the one to open.",
    "long-message": "The text is too long: copy only the message with the link.",
    "unclear-rule":
      "This may be a rule, but I will not guess. Take it out, or write each rule on its own: “Rule: left”, “2 redeals”, “suits DCBS”.",
    "unknown-key":
      "I cannot tell where these cards lie. Use the keys “tableau” and “reserve”, or “row1” to “row4”.",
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
    otherShape: (found, expected, mayBeColumns) =>
      `The lines hold ${found} cards, but should hold ${expected}. ${mayBeColumns ? "If the rows stand as columns, write each column as a line." : "Write each row as a line."}`,
    otherGame: (name) => `The text names ${name}: choose that game, or take its name out.`,
    wrongGaps: (gaps) => `There should be 4 gaps, but I count ${gaps}: write each gap as --.`,
    unclearPosition:
      "This looks like a game under way: begin each row with its ace and write -- for each of the 4 gaps. If it is a fresh deal, write its rows one after another, on one line.",
    missing: (cards) => `Missing: ${cards}.`,
  },
};

export default english;
