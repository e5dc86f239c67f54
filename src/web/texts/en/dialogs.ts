import type { dialogs as italian } from "../it/dialogs.ts";

export const dialogs: typeof italian = {
  titles: {
    menu: "Menu",
    games: "Choose a game",
    daily: "Deal of the day",
    unfinished: "Unfinished games",
    ownDeal: "Play your own deal",
    fill: "Which card fills a gap?",
    map: "The 24 arrangements",
    rules: "Rules and history",
    odds: "The odds",
    statistics: "Statistics",
    settings: "Settings",
    data: "Your data",
  },
  game: "Game",
  language: "Language",
  blurbs: {
    rimpiattino: "The patience of the four kings, face down.",
    enigma: "Rimpiattino face up: just one solution.",
    lacune: "52 French cards, four gaps to fill.",
    buchi: "Lacune with the 40 Neapolitan cards.",
  },
  daily: {
    intro: "The same for everyone, and always winnable.",
    day: "Day",
    earlier: "Day before",
    later: "Day after",
    won: "Won",
    open: "Not won yet",
  },
  unfinished: {
    setSuits: "suits set out",
    none: "You have no unfinished games.",
    moves: (count) => (count === 1 ? "1 move" : `${count} moves`),
  },
  ownDeal: {
    label: "The cards, or a deal number",
    order: {
      rimpiattino: "Row by row, from the left: the 36 cards of the table, then the 4 of the reserve.",
      gaps: "Row by row, from the left, aces included.",
    },
    spelling: {
      neapolitan:
        "Write 6C or “six of cups”. Suits: B batons, C cups, D coins, S swords. Knave 8, knight 9, king 10.",
      french:
        "Write 6H, 6♥ or “six of hearts”. Suit letters are the English ones: C clubs, D diamonds, H hearts, S spades.",
    },
    play: "Play",
    solve: "Solve",
  },
  fill: {
    rules: {
      right: "One lower than its right neighbour, in the same suit. The Italian rule.",
      left: "One higher than its left neighbour, in the same suit. The international rule.",
      both: "Either of the two. The easy game.",
      montana: "As Left, but a row’s first place takes any 2.",
    },
    redeals: "Redeals",
    note: "After a move, changing the rule starts a new try.",
  },
  map: {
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
  statistics: {
    played: "Played",
    won: "Won",
    streak: "Wins in a row",
    bestStreak: "Best streak",
    dayStreak: "Days in a row",
    bestTime: "Best time",
    fewestMoves: "Fewest moves",
    helped: "With help",
    wonOf: (won, played) => `${won} of ${played}`,
    note: "Helped games are counted separately. Streaks and bests count first tries.",
    chart: "You against chance",
    chartNote: (won, played, share, chance) =>
      `First-try wins: ${won} of ${played}, or ${share}. Chance gives ${chance}, and stays in the pale band 19 times in 20.`,
    chartEmpty: "Finish a game, and your wins are drawn here against chance.",
    clear: "Clear the statistics",
    confirm: "Clear the statistics of every game? This cannot be undone.",
    yes: "Yes, clear them",
    no: "No, keep them",
  },
  settings: {
    groups: { play: "Play", cards: "Cards", gaps: "Lacune and Buchi" },
    switches: {
      marks: ["Mark the legal places", "Turn it off if you like to count."],
      quick: ["Quick play", "One tap plays a card whose row is known."],
      clock: ["Show the clock", ""],
      sound: ["Sounds", ""],
      cornerValues: ["Value in the corner", "Real Neapolitan cards have none."],
      simpleCards: ["Simplified cards", "Just a large value and suit."],
      fourColours: ["Four colours", "A colour for each suit of the French cards."],
      verdict: ["Tell me if it can still be won", "Does not count as help."],
      winnableOnly: ["Only deals that can be won", ""],
    },
    grade: "Difficulty of new games",
    anyGrade: "any",
  },
  data: {
    intro:
      "Games, statistics and settings stay on this device. To take them to another, save them in a file and open it there: they are added to what it already has.",
    export: "Export to a file",
    import: "Import from a file",
    imported: (records, saves) => `Done. Results in the file: ${records}; saved games: ${saves}.`,
    refused: (reason) => `The file was not imported: ${reason} Your data is as it was.`,
    reasons: {
      damaged: "it is damaged.",
      foreign: "it is not a Rimpiattino file.",
      newer: "it comes from a newer version of the game.",
      oversized: "it is larger than 64 MB.",
    },
    noRoom: "The browser could not store all of it. Free some space and import the file again.",
  },
};
