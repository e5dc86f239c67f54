import { capital } from "../../../../web/texts/prose.ts";
import type italian from "./table.it.ts";

const english: typeof italian = {
  reserve: "Reserve",
  buttons: {
    lastChance: "Last chance",
    finish: "Finish for me",
    why: "Why?",
    map: "Arrangements",
  },
  prompts: {
    play: "Pick a card from the reserve.",
    "last-chance": "Four kings! Last chance: turn the cards. Each must already be in its place.",
  },
  holding: {
    chooseRow: (the, rank) => `${capital(the)} goes to place ${rank}: you choose the row.`,
    place: (the) => `Put ${the} in its place.`,
  },
  turned: (the) => `You turned up ${the}.`,
  chains: {
    king: (length) => (length === 0 ? "A king: a chain ends here." : "This chain ends at a king."),
    ring: (length) =>
      length === 1
        ? "This card is already in its place."
        : `A closed ring of ${length} cards: this cannot win.`,
    open: () => "The chain stops at a suit with no row: try one on the row heads.",
  },
  lessons: {
    take: "Start from the reserve: tap one of these cards.",
    place: "Now tap the place of its value. The row you choose keeps that suit.",
    chain: "The card that lay there has come to the reserve. Carry on!",
    king: "Kings are never played: when the fourth shows, play stops.",
    enigma: "Just one arrangement wins. Tap the circles to try suits, and cards to follow them.",
  },
  results: {
    outOfPlace: (the) => `${capital(the)} was out of place.`,
    rings: (cards, rings) =>
      `These ${cards} cards hold each other’s places, in ${rings === 1 ? "a closed ring" : `${rings} closed rings`} that no move can reach.`,
  },
  hints: {
    move: (the, { row, place }) =>
      place === 0 ? `put ${the} at the head of row ${row}` : `put ${the} in row ${row}, place ${place}`,
    proven: (move) => `To win, ${move}.`,
    forced: (move) => `There is no choice here: ${move}.`,
    peeked: (move) => `I looked under the cards: ${move}.`,
    noRow: "I looked under the cards: no row can win any more.",
    noRowInSight: "No row can win any more: undo some moves.",
    unwinnable: "There is no solution from here: that is proven.",
  },
  refusals: {
    king: "Kings are never played: they stay in the reserve.",
    "no-card-taken": "Pick a card from the reserve first.",
    "already-turned": "That one is face up: turn a face-down card.",
  },
  cardRefusals: {
    "wrong-place": ({ the, rank }) => `Wrong place: ${the} goes to place ${rank}.`,
    "row-of-another-suit": ({ the }) => `This row belongs to another suit: ${the} cannot go there.`,
    "suit-has-a-row": ({ suit }) => `The ${suit} already have their row.`,
  },
  map: {
    title: "The 24 arrangements",
    intro: "The same cards, the suits in another order: choose an arrangement and try again.",
    played: "just played",
    tried: "tried before",
    nine: "moves every suit",
    wins: "wins",
    loses: "does not win",
    reveal: "Show which ones win",
    revealNote: "This counts as help.",
    count: (winning) =>
      winning === 0
        ? "No arrangement wins: it was not your fault."
        : winning === 1
          ? "Just one wins."
          : `${winning} of them win.`,
    tries: (count) => `Tries so far: ${count}.`,
  },
  noUndo: {
    choice: "The choice of a row cannot be undone: to change it, start over.",
    ended: "Once the cards are turned there is no going back: you can start over.",
  },
};

export default english;
