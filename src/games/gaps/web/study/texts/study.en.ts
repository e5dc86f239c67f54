import { capital, pluralIn } from "../../../../../kit/texts/prose.ts";
import { DIRECTIONS } from "../../texts/directions.en.ts";
import { orient } from "../../texts/directions.ts";
import type italian from "./study.it.ts";

const plural = pluralIn("en");
const cards = (count: number): string => plural(count, "# card", "# cards");
const liveGaps = (count: number): string => plural(count, "one open gap", "# open gaps");
const atLeast = (proven: boolean): string => (proven ? "" : "at least ");

export default orient<typeof italian.rows>(DIRECTIONS, ({ line }) => ({
  titles: { review: "Your game", solution: "The solution", best: "The best of the round" },
  ask: "Does this win?",
  retry: "Try again from here",
  takeOver: "Take over",
  keepWin: "Keep this win",
  redeal: "Redeal",
  onward: "Next",
  show: "Show me",
  nextMove: "Move",
  progress: (percent) => `Going over the game… ${percent}%`,

  round: (number) => `Round ${number}.`,
  settled: (count, isTotal) =>
    `You ${isTotal ? "got to" : "settled"} ${count === 0 ? "no cards" : cards(count)}.`,
  usual: (count, isTotal) => `A good player ${isTotal ? "gets to" : "settles"} about ${count} from here.`,
  won: "You won here!",
  wonAtOnce: "Won in a single round: well played!",
  perfect: {
    wins: "Perfect play wins.",
    hopeless: "These cards could not win.",
    gets: (score, proven) => `The most was ${atLeast(proven)}${score}.`,
    isYours: "No more were possible.",
  },

  challenge: (moved, moves, goal) =>
    `You ${moved ? `moved ${moved}` : "redealt"} here, but ${plural(moves, "a different move", "# moves")} could ${goal}. Can you see how?`,
  goals: {
    settles: (card) => `settle ${card}`,
    frees: (card) => `free the place for ${card}`,
    gaps: (gaps, own) => `leave ${liveGaps(gaps)} instead of ${own || "none"}`,
  },
  sameCard: "that very card",
  goOn: (goal) => `Try a few more moves to ${goal}.`,
  missed: "That does not get there. Go back and try again, or tap “Show me”.",
  asPlayed: "That was your move.",
  step: (number, all, card) => `${all > 1 ? `${number} of ${all}: m` : "M"}ove ${card}.`,
  spoiltStep: (moved) => `This is the move that you lost by playing ${moved}.`,
  found: "Found it:",
  shown: "There:",
  gains: {
    settles: (card) => `${card} is settled.`,
    frees: (card) => `now there is room for ${card}.`,
    gaps: (gaps) => `you have ${liveGaps(gaps)}.`,
  },
  costs: {
    silenced: (moved, other) => `${capital(moved)} was calling ${other}, so it had to wait.`,
    "too-early": (moved, other) =>
      `${capital(moved)} leaves too early: where it was, it could call ${other}.`,
    taken: (moved, other) =>
      `${capital(moved)} fills the gap too early: with another neighbour, it took ${other}.`,
    rival: (moved, other) => `You gave that gap ${moved}, but it needed ${other}.`,
    locked: (moved) => `${capital(moved)} was needed in another ${line}, and can never move again.`,
    redealt: "The round was not over.",
  },
  lessons: {
    silenced: "Before you move a card, see if it is calling another.",
    "too-early": "Before you move a card, see if the place beside it can be freed.",
    taken: "Before you fill a gap, see if you can change the card beside it.",
    rival: "If a gap takes several cards, see what place each one frees, and what can follow it.",
    locked: `Before you place a 2, look for the ${line} where its 3 can follow.`,
    redealt: "Before you redeal, follow each gap to its end.",
  },

  spoilt: (move) => `Move ${move} lost it.`,
  wasWinning: (better) => `${capital(better)} would win.`,
  wrongAces: "This order of the aces could not win. Another order does.",

  redealHere: (score) => `${cards(score)} settled: this is the time to redeal.`,
  answers: {
    winnable: (first) => `This can be won: start with ${first}.`,
    unwinnable: "This cannot be won.",
    "wrong-aces": "This order of the aces cannot win without a redeal. Another order does.",
    unknown: "I cannot tell whether this can be won.",
  },
}));
