import { capital } from "../../../../kit/texts/prose.ts";
import type italian from "./table.it.ts";

const english: typeof italian = {
  reserve: "Reserve",
  buttons: {
    lastChance: "Last chance",
    finish: "Finish for me",
    stop: "Stop",
  },
  prompts: {
    play: "Pick a card from the reserve.",
    retry: "The same cards, with the suits set out. Pick a card from the reserve.",
    finishing: "I am putting the cards in their places…",
    lastChance: "Four kings! Last chance: turn the cards. Each must already be in its place.",
    turning: "Four kings! Last chance: I am turning the cards that are left…",
  },
  holding: {
    chooseRow: (the, rank) => `${capital(the)} goes to place ${rank}: you choose the row.`,
    place: (the) => `Put ${the} in its place.`,
  },
  turned: (the) => `You turned up ${the}.`,
  tips: {
    take: "Start from the reserve: tap one of these cards.",
    place: "Now tap the place of its value. The row you choose keeps that suit.",
    chain: "The card that lay there has come to the reserve. Carry on!",
    king: "Kings are never played: when the fourth shows, play stops.",
  },
  hints: {
    forced: (the, { row, place }) => `There is no choice here: put ${the} in row ${row}, place ${place}.`,
    winning: (the, { row, place }) => `I looked under the cards: put ${the} in row ${row}, place ${place}.`,
    hopeless: "I looked under the cards: these suits cannot win.",
    unwinnable: "I looked under the cards: this deal cannot be won in any way.",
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
  noUndo: {
    choice: "The choice of a row cannot be undone: to change it, start over.",
    ended: "Once the cards are turned there is no going back: you can start over.",
  },
};

export default english;
