import { capital, pluralIn } from "../../../../kit/texts/prose.ts";
import { theSuit } from "./suits.en.ts";
import type italian from "./table.it.ts";

const plural = pluralIn("en");

const english: typeof italian = {
  reserve: "Reserve",
  buttons: {
    lastChance: "Last chance",
    finish: "Finish for me",
    stop: "Stop",
    rightSuits: "Retry with the right suits",
    rule: "Rule",
  },
  prompts: {
    play: "Pick a card from the reserve.",
    retry: "The same cards, with the suits in their new rows.",
    finishing: "I am putting the cards in their places…",
    lastChance: (faceDown) =>
      plural(
        faceDown,
        "Four kings! “Last chance” turns the last face-down card: if it is in its place, you win.",
        "Four kings! “Last chance” turns the # face-down cards: if all are in place, you win.",
      ),
    turning: "Four kings! I am turning the face-down cards: each must already be in its place…",
  },
  holding: {
    chooseRow: (the, rank) => `${capital(the)} goes to place ${rank}: you choose the row.`,
    place: (the, { row, place }) => `Put ${the} in row ${row}, place ${place}.`,
    unmarked: (the) => `Put ${the} in its place.`,
  },
  turned: (the) => `You turned up ${the}.`,
  tips: {
    take: "Start from the reserve: tap one of these cards.",
    place: (rank, suit) => `Now tap place ${rank}, in any row: the ${theSuit(suit)} will all go there.`,
    chain: "The card that was there is now in the reserve. Carry on!",
    king: "Kings are never played: when the fourth shows, play stops.",
  },
  hints: {
    forced: (the, { row, place }) => `There is no choice here: put ${the} in row ${row}, place ${place}.`,
    winning: (the, { row, place }) => `I looked under the cards: put ${the} in row ${row}, place ${place}.`,
    hopeless: "I looked under the cards: the suits lose in these rows, but win in others.",
    unwinnable: "I looked under the cards: this deal cannot be won in any way. Press “New game”.",
  },
  refusals: {
    "no-card-taken": "Pick a card from the reserve first.",
    "already-turned": "That one is face up: turn a face-down card.",
  },
  cardRefusals: {
    king: ({ the }) => `Kings are never played: ${the} stays in the reserve.`,
    "wrong-place": ({ the, rank }) => `Wrong place: ${the} goes to place ${rank}.`,
    "row-of-another-suit": ({ the }) => `This row belongs to another suit: ${the} cannot go there.`,
    "suit-has-a-row": ({ suit }) => `The ${theSuit(suit)} already have their row.`,
  },
  noUndo: {
    choice: "The choice of a row cannot be undone: to change it, start over.",
    ended: "Once the cards are turned there is no going back: you can start over.",
  },
};

export default english;
