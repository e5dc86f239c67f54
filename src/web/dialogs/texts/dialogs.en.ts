import { section, pluralIn } from "../../../kit/texts/prose.ts";
import type italian from "./dialogs.it.ts";

const plural = pluralIn("en");

const english: typeof italian = {
  titles: {
    menu: "Menu",
    games: "Choose a game",
    unfinished: "Unfinished and finished games",
    ownDeal: "Enter the cards",
    openLink: "Open a link",
    information: "About",
    rules: "Rules and history",
    odds: "The odds",
    statistics: "Statistics",
    settings: "Settings",
    data: "Your data",
  },
  game: "Game",
  language: "Language",
  today: {
    intro: "The same deals for all, and each can be won.",
    statuses: { fresh: "Not begun", playing: "In progress", lost: "Lost", won: "Won" },
    noStreak: "Win one to start a streak",
    keepStreak: "Win one today to keep it going.",
    past: "A deal begun after its day adds nothing to the streak.",
    begunInTime: "You began a deal on this day: win it, and the day counts in the streak.",
    marks: { done: "done", late: "won on another day" },
    earlier: "Month before",
    later: "Month after",
  },
  level: {
    title: "Choose a level",
    note: "A new game starts.",
  },
  unfinished: {
    open: "Unfinished",
    finished: "Finished, to look at again",
    result: (isWon) => (isWon ? "Won" : "Lost"),
    score: (score, full) => `${score} of ${full}`,
    none: "You have no unfinished games.",
    moves: (count) => plural(count, "# move", "# moves"),
    notes: "notes only",
    lost: "already counted as lost",
    lostUnlessResumed: "counts as lost, unless you resume it now",
  },
  openLink: {
    label: "Paste the link here, or the whole message",
    help: "In the chat, hold the message and choose “Copy”.",
    paste: "Paste",
    open: "Open",
    cannotPaste: "The browser does not let the game paste: hold the box and choose “Paste”.",
  },
  ownDeal: {
    label: "The cards, or a deal number",
    spelling: {
      neapolitan:
        "Write 6C or “six of cups”. Suits: B batons, C cups, D coins, S swords. Knave 8, knight 9, king 10.",
      french:
        "Write 6H, 6♥ or “six of hearts”. Suit letters are the English ones: C clubs, D diamonds, H hearts, S spades.",
    },
    clear: "Clear",
    play: "Play",
    solve: "Solve",
  },
  statistics: {
    none: "Finish a game to see here how you are doing.",
    solved: "Deals solved",
    solvedAtFirstTry: "First try, no help",
    daysInARow: "Days in a row",
    mostDays: "Most days in a row",
    played: "Played",
    won: "Won",
    streak: "Wins in a row",
    bestStreak: "Best streak",
    bestTime: "Best time",
    fewestMoves: "Fewest moves",
    meanScore: "Mean score",
    wonWithHelp: "Won with help",
    note: "Each try is a game played. Wins in a row and bests count first tries with no help, and no cards that were typed in.",
    clear: "Clear the statistics",
    confirm:
      "Clear the statistics of every game? That also clears the calendar in “Today” and the day streak. It cannot be undone.",
    yes: "Yes, clear them",
    no: "No, keep them",
    clean: "With no help or undo",
    all: "All",
    rule: "Rule",
    progress: "Your progress",
    progressNote: (games) =>
      `Unhelped wins, from your first game to your last: each point is the mean of the latest ${games}.`,
  },
  rulesPage: "The full guide: strategy and controls",
  artwork: {
    legend: "The deck of 40 cards",
    unreachable: "This deck has not been downloaded yet: it comes at your next visit with a connection.",
  },
  settings: {
    groups: { play: "Play", cards: "Cards" },
    clock: "Show the clock",
    clockChoices: { never: "Never", skill: "In games of skill", always: "Always" },
    switches: {
      marks: ["Show where a card goes", "Turn it off if you like to count."],
      quick: ["Quick play", "One tap plays a card whose row is known."],
      sound: ["Sounds", ""],
      cornerValues: ["Value in the corner", "Real Neapolitan cards have none."],
      simpleCards: ["Simplified cards", "Just a large value and suit."],
      keepRows: ["Keep rows as rows", "No columns on an upright phone: the cards are smaller."],
      fourColours: ["Four colours", "A colour for each suit of the French cards."],
    },
  },
  keys: section(
    "With the keyboard",
    "Arrows move around the table, and N to the next possible move; Enter or Space taps the card. Keys 1 to 4 take a reserve card, or an ace. Esc cancels the selection, Z undoes a move, Y redoes it, H gives a hint.",
  ),
};

export default english;
