import { capital, pluralIn } from "../../../../../kit/texts/prose.ts";
import { suitsInRows } from "../../texts/suits.en.ts";
import type italian from "./result.it.ts";

const plural = pluralIn("en");

const english: typeof italian = {
  buttons: {
    why: "Why?",
    next: "Next",
    done: "I see",
    retry: "Try again with other suits",
    choose: "Choose the suits",
    others: "The other ways",
  },
  retryNote: "When you try again, the cards stay where they are and the suits change rows.",
  waysNote: "At home, do you play with a pile, or set the suits first? See “Rule”, above.",
  allTurned: "Every card turned: that happens 1 time in 10.",
  score: {
    cards: (score) => `${plural(score, "# card", "# cards")} of 36`,
    remarks: {
      close: (missing) => `so close, only ${missing} short!`,
      short: (missing) => `you were ${missing} short.`,
      early: (missing) => `the kings came out early, and you were ${missing} short.`,
    },
    best: (score) => `Your best here is ${score}.`,
    newBest: "That is your best here.",
    unwinnable: "These cards could not be won in any way.",
  },
  explanation: {
    opens: (the, found) => `${capital(the)} belongs where ${found} lies.`,
    goesOn: (the, found) => `But ${the} belongs where ${found} lies.`,
    andSoOn: "And so on, card after card…",
    closes: (the, first) => `And ${the} belongs where ${first} lies: they make a ring.`,
    summary: (cards, heads) =>
      `No move frees these ${cards} cards: with ${suitsInRows(heads)} it cannot be won.`,
    another: (ring, rings) => `Ring ${ring} of ${rings}.`,
  },
  map: {
    title: "The 24 arrangements",
    left: (possible, all) => (possible === 0 ? "all ruled out" : `${possible} of ${all} ways left`),
    intro: (possible, all) =>
      possible === 0
        ? "The rings rule them all out: it was not your fault."
        : possible === all
          ? "The same cards, the suits in another order: choose an arrangement and try again."
          : `The rings rule out ${all - possible}. Tap a pale one to try the same cards again.`,
    tags: {
      played: "just played",
      tried: "tried before",
      ruledOut: "ruled out",
      nine: "moves every suit",
      wins: "wins",
      loses: "does not win",
    },
    reveal: "Show which ones win",
    revealNote: "This counts as help.",
    count: (winning) =>
      winning === 0
        ? "No arrangement wins: it was not your fault."
        : winning === 1
          ? "Just one wins."
          : `${winning} of them win.`,
  },
};

export default english;
