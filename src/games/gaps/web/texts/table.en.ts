import { capital } from "../../../../web/texts/prose.ts";
import type italian from "./table.it.ts";

const english: typeof italian = {
  aces: "Aces to place",
  toPlace: "To place",
  buttons: {
    placeAces: "Place the aces",
    redeal: (left) => `Redeal (${left})`,
    goBack: "Undo until winnable",
    watch: "Watch the solution",
    pause: "Pause",
    resume: "Resume",
    step: "One move",
    stop: "Let me play",
    fill: "Rule",
  },
  fills: { right: "Right", left: "Left", both: "Both", montana: "Montana" },
  prompts: {
    "place-aces": "Put an ace at the head of each row.",
    "fill-gap": "Tap a gap, or a card that can move.",
    redeal: "No moves are left: you can redeal.",
  },
  holding: {
    ace: (the) => `Put ${the} at the head of a row.`,
    either: "There are two moves here: choose one.",
  },
  moved: (the, { row, place }) =>
    `${capital(the)} is ${place === 0 ? `at the head of row ${row}` : `in row ${row}, place ${place}`}.`,
  lessons: {
    aces: "Tap an ace, then the start of a row: that row takes its suit.",
    gap: "Each gap shows the card it needs: tap it to move that card there.",
  },
  results: {
    blocked: "No moves are left.",
  },
  verdicts: {
    winnable: "Still winnable",
    unwinnable: "No longer winnable",
    unknown: "Not known yet",
    "wrong-aces": "This order of aces cannot win",
    neverWinnable: "This deal cannot be won",
    withoutRedeal: "without a redeal",
  },
  hints: {
    move: (the, { row, place }) =>
      place === 0 ? `put ${the} at the head of row ${row}` : `put ${the} in row ${row}, place ${place}`,
    redeal: "redeal",
    proven: (move) => `To win, ${move}.`,
    guess: (move) => `Only a guess: ${move}.`,
    goBack: "This cannot be won: go back to where it could.",
    hopeless: "I find no way to win, from here or from any earlier position.",
    thinking: "Thinking…",
    noSolver: "The solver is not responding: you can play without it.",
    nowhereBack: "I find no earlier position that wins.",
    wentBack: (moves) =>
      moves === 0
        ? "This position is winnable already."
        : `${moves === 1 ? "One move" : `${moves} moves`} back: this can be won.`,
    noProof: "I found no solution, but cannot rule one out.",
    unwinnable: "There is no solution from here: that is proven.",
    watching: "Here is the solution, a move at a time.",
  },
  refusals: {
    "aces-first": "First put the four aces at the heads of the rows.",
    "ace-goes-to-head": "An ace goes at the head of a row, on the left.",
    "no-ace-taken": "Pick an ace first.",
    "ace-is-fixed": "After the first move the aces stay where they are.",
    "ace-does-not-call":
      "Under this rule the ace does not call its 2: the card to the right of a gap decides.",
    "place-is-taken": "That place is taken: cards go only into gaps.",
  },
  deadGap: {
    right: "Nothing fits here: on the right is a 2 or another gap.",
    left: "Nothing fits here: on the left is a king or another gap.",
    montana: "Nothing fits here: on the left is a king or another gap.",
    both: "Nothing fits here: neither neighbour calls a card.",
  },
  cardRefusals: {
    "gap-takes-another": ({ the }) => `This gap takes ${the}.`,
    "king-needs-last-place": ({ the }) =>
      `${capital(the)} goes only to the last place of its row, when that is empty.`,
    "no-gap-for-card": ({ the, fill }) =>
      `${capital(the)} waits for a gap ${{ right: "left of the next card up", left: "right of the next card down", montana: "right of the next card down", both: "beside the next card up or down" }[fill]}.`,
  },
  fill: {
    title: "Which card fills a gap?",
    rules: {
      right: "One lower than its right neighbour, in the same suit. The Italian rule.",
      left: "One higher than its left neighbour, in the same suit.",
      montana: "As on the left, but a row’s first place takes any 2.",
      both: "Either of the two. The easy game.",
    },
    redeals: "Redeals",
    note: "After a move, changing the rule starts a new try.",
  },
};

export default english;
