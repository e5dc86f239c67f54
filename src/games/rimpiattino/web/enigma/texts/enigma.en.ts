import type { Suit } from "../../../../../cards/card.ts";
import { capital, pluralIn } from "../../../../../kit/texts/prose.ts";
import { suitsInRows, theSuit } from "../../texts/suits.en.ts";
import type italian from "./enigma.it.ts";

const plural = pluralIn("en");

const english: typeof italian = {
  buttons: { verify: "Check", clear: "Clear the grid", goOn: "Now a real puzzle" },
  goal: "Find a row for each suit, so that there is no ring. Tap a card to see where it goes.",
  easyGoal: "Find each suit’s row: tap cards to look for two that hold each other’s places.",
  oneLeft: "One way is left: choose it in the grid, with two taps on each cell.",
  noneLeft: "No way is left: look again at your choices.",
  ready: "Every suit has a row. If you see no ring, press “Check”.",
  notReady: "First choose a suit for each row: in the grid one tap crosses out, two choose.",
  playingOut: "Right! No ring: every card goes to its place.",
  wrongAnswer: "Wrong.",
  ring: (heads, cards) =>
    `Not with ${suitsInRows(heads)}: ${cards.length === 2 ? cards.join(" and ") : `these ${cards.length} cards`} hold each other’s places.`,
  ruledOut: (heads) => `A ring: with ${suitsInRows(heads)} it cannot be won.`,
  known: (heads) => `You have seen a ring with ${suitsInRows(heads)}: choose again.`,
  wrongRows: "With the rows already settled it cannot be won.",
  wayBack: { undo: "Undo the moves, or start over.", restart: "Start over to free the rows." },
  wrongCross: (suit, row) => `You crossed out ${theSuit(suit)} in row ${row}, but no ring rules that out.`,
  answer: (suits) =>
    `This order has no ring: ${[...suits].map((suit) => theSuit(suit as Suit)).join(", ")}. It is in the grid: press “Check”.`,
  unwinnable: "The rings rule out every order of the suits: these cards have no solution.",
  trace: {
    open: (the, rank, closer) =>
      `${capital(the)} goes to place ${rank}: tap a row to try. Any ${closer} there may close a ring.`,
    ring: (cards, heads) => `A ring of ${cards} cards! With ${suitsInRows(heads)} it cannot be won.`,
    noRow: (the, suit) =>
      `${capital(the)} has nowhere to go: ${theSuit(suit)} are crossed out in every free row.`,
    king: (the, cards) => `This chain of ${cards} cards ends at ${the}: no ring here.`,
    home: (the) => `${capital(the)} is already in its place.`,
    isKing: "Kings have no place, so they are in no ring.",
  },
  grid: {
    name: "Notes: suits and rows",
    left: (open) => `${open} of 24 ways left`,
    leftByChoices: (open) => `With your choices: ${plural(open, "# way", "# ways")}`,
    row: "Row",
    marks: { open: "open", crossed: "crossed out", chosen: "chosen" },
    cell: (suit, row, mark, warning) => `${capital(suit)} in row ${row}: ${mark}${warning && `, ${warning}`}`,
    ringed: "leads to a ring",
    clashes: "does not go with your other notes",
    cleared: "The grid is clear: you can start again.",
    clearedButSigns: "The grid is clear. The red signs stay: they are the rings already found.",
    ended: "To take notes, undo a move or start over.",
    settled: "This cell is settled: to free it, start over.",
    noSuit: (row) => `No suit is left for row ${row}: they are crossed out or already chosen.`,
  },
  tutorial: {
    take: "Each suit needs a row, and only one order wins. To begin, tap the two of cups.",
    unchoose: "Do not choose the suits yet: tap the gold cell to free it.",
    follow: "A two goes to place 2, but in which row? Try the first: tap the five of cups.",
    cross:
      "Each is in the other’s place. That is a ring, and it loses. In the grid, cross out cups in row 1.",
    chooseSwords: "Good! The swords lie in order in row 3: tap their cell twice to choose them.",
    again: "One tap crosses out, the second chooses: tap it again.",
    chooseBatons: "Now choose batons for row 4.",
    deduce: "Cups and coins are left, and you know where cups cannot go. Choose their rows.",
  },
};

export default english;
