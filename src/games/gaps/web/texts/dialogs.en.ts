import { capital } from "../../../../kit/texts/prose.ts";
import { DIRECTIONS } from "./directions.en.ts";
import { orient } from "./directions.ts";
import type italian from "./dialogs.it.ts";

const withoutRedeal = (hasRedealt: boolean): string => (hasRedealt ? " without a redeal" : "");

export default orient<typeof italian.rows>(DIRECTIONS, ({ line, before, after }) => ({
  rule: {
    title: "Which card fills a gap?",
    fills: {
      right: `Look at the card ${after}: a 7 calls the 6 of its suit.`,
      left: `Look at the card ${before}: a 3 calls the 4 of its suit.`,
      montana: `As “Left”, but a ${line}’s first place takes any 2. The international rule.`,
      addiction: "As Montana, but a 2 in a first place never moves again.",
      both: "Either neighbour can call a card. The easiest rule.",
    },
    redeals: "Redeals",
    worldwide: "Montana, two redeals",
    willRestart: "You have moved: changing the rule or the redeals starts the game again.",
    restarted: "The game has started again.",
    unproven: "Under this rule the deal may not be winnable.",
    dealAnother: "Deal another",
  },
  ladder: {
    title: "Endgames",
    note: "From the shortest to the longest. Each can be won, and each has a move that loses.",
    name: (stage) => `Endgame ${stage}`,
    won: "won",
    ideas: {
      king: "The king goes last",
      "dead-gap": "A dead gap",
      order: "Order matters",
      parking: "Parking a card",
    },
  },
  review: {
    title: "Review the game",
    spoilt: (move, hasRedealt) => `It could be won${withoutRedeal(hasRedealt)}, but move ${move} lost it.`,
    astray: (move, hasRedealt) =>
      `Before move ${move} it could be won${withoutRedeal(hasRedealt)}. I cannot tell where it was lost after that.`,
    wrongAces: "The mistake came before the moves: that order of aces could not win. Another order does.",
    never: "You did nothing wrong: this deal could not be won, however it was played.",
    neverWithRedeals:
      "It could not be won as dealt, nor after your redeals. Redealing at another moment might have won.",
    unknown: "I cannot tell whether this deal could be won: I found no solution, but cannot rule one out.",
    moves: "Your moves",
    redeal: "a redeal",
    standings: { sound: ": still winnable", mistake: ": the losing move", other: "" },
    made: "You played",
    better: "You could win with",
    costs: {
      locked: (moved) => `${capital(moved)} is left out of place, and can never move again.`,
      "dead-gap": (moved) => `${capital(moved)} leaves a dead gap, where nothing fits.`,
      silenced: (moved, other) => `Moving ${moved} blocks the gap beside it, where ${other} could go.`,
      "too-early": (moved, other) =>
        `${capital(moved)} leaves too early: where it was, it could call ${other}.`,
      taken: (moved, other) => `${capital(moved)} fills the gap that was needed for ${other}.`,
    },
    retry: "Try again from here",
    isHelp: "From now on this deal counts as helped.",
  },
}));
