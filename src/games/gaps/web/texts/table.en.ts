import { capital, pluralIn } from "../../../../kit/texts/prose.ts";
import { DIRECTIONS } from "./directions.en.ts";
import { orient } from "./directions.ts";
import type italian from "./table.it.ts";

const plural = pluralIn("en");

const moreCards = (count: number): string => plural(count, "one more card", "# more cards");

/** A chance is an estimate, so it is rounded to five in a hundred. */
function often(chance: number): string {
  const times = Math.round(chance * 20) * 5;
  return times === 100 ? "nearly always" : times === 0 ? "only rarely" : `about ${times} times in 100`;
}

const deadGap = (where: string) => ({
  task: `Nothing fits ${where}. Move the golden card that leaves no gap there.`,
  missed: `See the cross? Nothing fits ${where}: that gap is lost. Go back.`,
  learnt: "Before you move, look at the gap you will leave.",
});

export default orient<typeof italian.rows>(
  DIRECTIONS,
  ({ line, lines, before, after, beforeThe, afterThe }) => ({
    aces: "Aces to place",
    toPlace: "To place",
    buttons: {
      placeAces: "Place the aces",
      redeal: (left) => `Redeal (${left})`,
      askRedeal: "Redeal (help)",
      goBackToWin: "Undo until winnable",
      ask: "Can it still be won?",
      goBack: "Undo the mistake",
      review: "Review the game",
      watch: "Watch the solution",
      finish: "Finish the game",
      firstEndgame: "Learn to play",
      nextEndgame: "Next endgame",
      ladder: "All endgames",
      reviewEarlier: "Review the earlier game",
      fill: "Rule",
      switchRule: (rule, redeals, other) =>
        `Rule: ${rule}, ${plural(redeals, "one redeal", "# redeals")}. Switch to ${other}`,
    },
    switched: {
      restarted: "The game has started again.",
      montana: "Montana, two redeals: a 2 in a first place may still move.",
      addiction: "Addiction, three redeals: a 2 in a first place never moves again.",
    },
    fills: { right: "Italian", left: "Left", both: "Free", montana: "Montana", addiction: "Addiction" },
    prompts: {
      "place-aces": `Put an ace at the head of each ${line}.`,
      "fill-gap": "Tap a gap, or a card that can move.",
      redeal: "No moves are left: you can redeal.",
      finish: "All that is left is to put the cards in place.",
    },
    holding: {
      ace: (the) => `Put ${the} at the head of a ${line}.`,
      card: (the) => `Choose the gap for ${the}.`,
      gap: "Choose the card for this gap.",
    },
    moved: (the, { row, place }) =>
      `${capital(the)} is ${place === 0 ? `at the head of row ${row}` : `in row ${row}, place ${place}`}.`,
    tips: {
      aces: `Tap an ace, then the start of a ${line}: that ${line} takes its suit.`,
      verdict: "Knowing this counts as help: turn it off in Settings.",
      endgames: "Tap a gap to fill it with the card shown. First time? Tap “Learn to play”.",
    },
    tutor: {
      ideas: {
        king: {
          task: `Each ${line} runs from ace to king, in one suit. The king goes last: tap its gap.`,
          missed: "That cannot win: the king had to move first. Go back and try again.",
          learnt: "The king goes last, and each card calls the one before it.",
        },
        "dead-gap": deadGap(beforeThe("a 2")),
        order: {
          task: "Both golden cards must move, but order matters: which goes first?",
          missed: "Too early: the other card had to move first. Go back and try again.",
          learnt: "Before it leaves, a card may call another.",
        },
        parking: {
          task: `To make room, a card is sometimes parked in the ${line} of another suit. Try it.`,
          missed: "That cannot win: the other card had to be parked. Go back.",
          learnt: "Now you can play: try “New game”, or go on.",
        },
      },
      mirrored: {
        king: {
          task: `Each ${line} runs from 2 to king, in one suit. A 2 goes first: move the one shown there.`,
          missed: "That cannot win: the 2 had to move first. Go back and try again.",
          learnt: "A 2 goes first, and each card calls the next.",
        },
        "dead-gap": deadGap(afterThe("a king")),
      },
      follows: (caller, called) => `${capital(afterThe(caller))} goes ${called}: tap that gap.`,
      twoGoesFirst: (the) => `${capital(the)} goes first in its ${line}: tap it.`,
      calls: (caller, called) => `${capital(beforeThe(caller))} goes ${called}: tap that gap.`,
      kingGoesLast: `The king goes last in its ${line}: tap that gap.`,
      goOn: "Good, it can still be won. Go on: tap a gap.",
      missed: "After that move it cannot be won. Go back and try another.",
      challenge: "This endgame can be won, but take care: there is a first move that loses.",
    },
    results: {
      won: (score, full) => `${score} of ${full}.`,
      lost: (score, full) => `No moves are left. In place: ${score} of ${full}.`,
    },
    verdicts: {
      winnable: "It can still be won.",
      spoilt: "It can no longer be won.",
      unwinnable: "It cannot be won from here.",
      "never-winnable": "This deal cannot be won, however it is played.",
      "wrong-aces": "This order of aces cannot win.",
      unknown: "I cannot tell whether it can be won.",
    },
    withRedealLeft: {
      winnable: "It can still be won, with no redeal.",
      unknown: "I cannot tell whether it can be won without a redeal.",
      "wrong-aces": "This order of aces cannot win without a redeal.",
      unwinnable: "It cannot be won without a redeal.",
      chance: (chance) => `With the best play, the game is won ${often(chance)}.`,
    },
    hints: {
      move: (the, { row, place }) =>
        place === 0
          ? `put ${the} at the head of ${line} ${row}`
          : `put ${the} in ${line} ${row}, place ${place}`,
      reasons: {
        aces: "that order promises most",
        settles: "it lengthens a run",
        "makes-room": (the, moves) =>
          moves > 2 ? `in ${moves} moves you can settle ${the}` : `it makes room for ${the}`,
        "last-call": (the) => `if you move ${the} first, it is too late`,
        opens: (the) => `it opens a gap for ${the}`,
      },
      win: (move) => `To win, ${move}.`,
      beforeRedeal: (move) => `${capital(move)}.`,
      redeal: "Redeal.",
      redealNow: (chance, freesFirstPlace) =>
        `Redeal: ${freesFirstPlace ? "it frees every first place with no 2" : "I find nothing better here"}. With the best play, the game is won ${often(chance)}.`,
      leave: (the, finishesRow) =>
        `Leave ${the}: ${finishesRow ? `a finished ${line} wastes its gap` : "the odds are better with that run shorter"}.`,
      goBack: "It can no longer be won: go back to before the mistake.",
      hopeless: "It cannot be won from here.",
      noWinFound: "I cannot find a way to win.",
      settle: (move, gain) => `To settle ${moreCards(gain)}, ${move}.`,
      nothingToSettle: "I find no more cards to settle.",
      thinking: "Thinking…",
      noSolver: "I cannot help just now, but you can play on.",
      wentBack: (moves, hasRedeal) =>
        `${plural(moves, "One move", "# moves")} back: you can win from here${hasRedeal ? ", with no redeal" : ""}.`,
      avoid: (the) => `The mistake was moving ${the}.`,
      acesMended: "The aces were the mistake. They are now in another order: you can win from here.",
      granted: "Here is an extra redeal: it counts as help.",
      noProof: "I found no solution, but cannot rule one out.",
      noSolution: "This deal has no solution without a redeal: that is proven.",
    },
    refusals: {
      "aces-first": `First put the four aces at the heads of the ${lines}.`,
      "ace-goes-to-head": `An ace goes only at the head of a ${line}.`,
      "no-ace-taken": "Pick an ace first.",
      "ace-is-fixed": "The aces now stay where they are.",
      "ace-does-not-call": `Under this rule the ace does not call its 2: to fill a gap, look at the card ${after}.`,
      "place-is-taken": "That place is taken: cards go only into gaps.",
      "first-place-takes-two": `A ${line}’s first place takes a 2, of any suit.`,
      "row-is-done": `This ${line} is finished: its gap stays as it is.`,
      "dead-before-two": `Nothing fits here: the card ${after} is a 2, which calls no card.`,
      "dead-before-gap": `Nothing fits here for now: there is another gap ${after}.`,
      "dead-after-king": `Nothing fits here: the card ${before} is a king, which calls no card.`,
      "dead-after-gap": `Nothing fits here for now: there is another gap ${before}.`,
      "dead-on-both-sides": "Nothing fits here: neither neighbour calls a card.",
    },
    cardRefusals: {
      "gap-takes-another": (the) => `This gap takes ${the}.`,
      "king-needs-last-place": (the) =>
        `${capital(the)} goes only to the last place of its ${line}, when that is empty.`,
      "two-is-locked": (the) => `${capital(the)} has started its ${line}, and never moves again.`,
      "two-needs-first-place": (the) =>
        `${capital(the)} goes only to the first place of a ${line}, when that is empty.`,
      "needs-gap-before": (the) => `This card moves only when there is a gap ${beforeThe(the)}.`,
      "needs-gap-after": (the) => `This card moves only when there is a gap ${afterThe(the)}.`,
      "needs-a-neighbour": (the) => `${capital(the)} waits for a gap beside the next card up or down.`,
    },
  }),
);
