import { cardName } from "../../cards/names.ts";
import { formatsOf, pluralIn } from "./prose.ts";
import type italian from "./common.it.ts";

const plural = pluralIn("en");

const ORDINALS = [
  "first",
  "second",
  "third",
  "fourth",
  "fifth",
  "sixth",
  "seventh",
  "eighth",
  "ninth",
  "tenth",
];

const english: typeof italian = {
  ...formatsOf("en", "en-GB"),
  title: "Rimpiattino, the patience of the four kings",
  titleOf: (game) => `${game} solitaire · Rimpiattino`,
  dealNumber: (deal) => `no. ${deal}`,
  typedDeal: "your own deal",
  stage: (stage, { lists }) => `${lists.stages?.kind} ${stage}`,
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", any: "Any deal" },
  nothingToUndo: "There is no move to undo.",
  helped: "helped",
  time: "Time",
  score: (score, full) => `Score: ${score} of ${full}`,
  theCard: (deck, card) => `the ${cardName(deck, card, "en")}`,
  atTry: (number) => (ORDINALS[number - 1] ? `on the ${ORDINALS[number - 1]} try` : `on try ${number}`),
  withMouse: (text) => text.replace(/\b([Tt])ap(?=s?\b)/g, (_, first) => (first === "T" ? "Click" : "click")),
  names: {
    board: "Table",
    cards: "cards",
    place: ({ row, place }) => `Row ${row}, place ${place}`,
    ace: (row) => `Row ${row}, ace`,
    suit: (row) => `Row ${row}, suit`,
    down: "face down",
    empty: "empty",
    free: "free",
    pencilled: "pencilled in",
    wants: (cards) => `needs ${cards.join(" or ")}`,
    looks: { unplaced: "not yet placed", settled: "in place", wrong: "out of place", dead: "dead" },
    marks: { target: "legal move", movable: "can move", hinted: "hint" },
  },
  buttons: {
    newGame: "New game",
    cancel: "Cancel selection",
    restart: "Start over",
    short: { newGame: "New game", cancel: "Cancel", restart: "Start over" },
    undo: "Undo move",
    redo: "Redo move",
    hint: "Hint",
    takeBack: "Back to the last game",
    share: "Share",
    copy: "Copy",
    sharePosition: "Share this position",
    menu: "Menu",
    games: "Change game",
    close: "Close",
    today: "Today",
    level: "Level",
    nextLevel: (level) => `Try the ${level} level`,
  },
  results: {
    won: (atTry) => `Game won${atTry ? ` ${atTry}` : ""}!`,
    lost: "Game lost.",
    clean: "With no help and no undo.",
  },
  share: {
    position: (game) => `${game}: what would you play here?`,
    copied: "Link copied: paste it anywhere.",
    copyByHand: "Copy this text and paste it into your chat:",
    invitation: "can you win it?",
  },
  daily: {
    streak: (days) => plural(days, "# day in a row", "# days in a row"),
    ofGame: (game) => `Today’s ${game}`,
    untilTomorrow: "See you tomorrow!",
    todayIsLeft: "Today’s deal is still waiting.",
    week: (doneDays) => `This week: ${doneDays.join(", ")}`,
    fullWeek: "A full week",
    fullMonth: "A full month",
  },
  notices: {
    storage:
      "The browser cannot save: its storage is full or blocked. You can play on, but new progress may be lost.",
    disconnected: "The browser has lost touch with your data.",
    damaged: "A save was damaged. It has been set aside, and nothing was deleted.",
    newer: "Some data comes from a newer version of the game. It is left untouched.",
    solver: "The solver is not working. You can play on, without hints or proven deals.",
    dealing: "Looking for a deal that can be won…",
    updating: "Looking for a newer version of the game, to open this link…",
    loading: "A part of the game did not load. Check the connection.",
    reload: "Reload the page to carry on.",
  },
};

export default english;
