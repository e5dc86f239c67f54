import { capital, pluralIn } from "../../../../../kit/texts/prose.ts";
import type italian from "./study.it.ts";

const plural = pluralIn("en");
const cards = (count: number): string => plural(count, "# card", "# cards");
const atLeast = (proven: boolean): string => (proven ? "" : "at least ");

const english: typeof italian = {
  titles: { review: "Your game", solution: "The solution", best: "The best of the round" },
  ask: "Does this win?",
  retry: "Try again from here",
  takeOver: "Take over",
  keepWin: "Keep this win",
  nextRound: "Next round",
  redeal: "Redeal",

  round: (number) => `Round ${number}.`,
  settled: (count) => `You settled ${count === 0 ? "no cards" : cards(count)}`,
  couldWin: "a win was possible",
  possible: (count, proven) => atLeast(proven) + plural(count, "# was possible", "# were possible"),
  wasBest: "no more were possible",
  noneBetter: "I found nothing better, but cannot rule it out",
  neverWinnable: "It could not be won.",
  spoilt: (move, better) => `Move ${move} lost it: ${better} was the card to play.`,
  astray: (move, better) => `At move ${move}, ${better} wins; I cannot tell where it was lost after that.`,
  wrongAces: "This order of the aces could not win. Another order does.",
  costliest: (move, better) =>
    `Move ${move} cost most: ${better ? `${better} was the card to play` : "it was better to stop here"}.`,
  redealtEarly: (better) => `You redealt too soon: ${better} was the card to play.`,
  costs: {
    locked: (moved) => `${capital(moved)} is left out of place, and can never move again.`,
    "dead-gap": (moved) => `${capital(moved)} leaves a dead gap, where nothing fits.`,
    silenced: (moved, other) => `Moving ${moved} blocks the gap beside it, where ${other} could go.`,
    "too-early": (moved, other) =>
      `${capital(moved)} leaves too early: where it was, it could call ${other}.`,
    taken: (moved, other) => `${capital(moved)} fills the gap that was needed for ${other}.`,
  },

  roundEnds: (score, proven) =>
    `${cards(score)} settled: ${proven ? "no more are possible" : "I found nothing better"} in this round.`,
  answers: {
    winnable: (first) => `This can be won: start with ${first}.`,
    unwinnable: "This cannot be won.",
    "wrong-aces": "This order of the aces cannot win without a redeal. Another order does.",
    unknown: "I cannot tell whether this can be won.",
    needsRedeal: (gain, proven) =>
      "This cannot be won without a redeal." +
      (gain > 0
        ? ` First you can settle ${atLeast(proven)}${plural(gain, "# more card", "# more cards")}.`
        : ""),
  },
};

export default english;
