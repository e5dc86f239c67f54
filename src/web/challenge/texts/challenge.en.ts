import { pluralIn } from "../../../kit/texts/prose.ts";
import type italian from "./challenge.it.ts";

const plural = pluralIn("en");

const english: typeof italian = {
  buttons: {
    challenge: "Challenge",
    challengeOthers: "Challenge someone else",
    reply: "Reply",
    send: "Send",
    compare: "Comparison",
    watch: "Watch their game",
    rematch: "Rematch",
    play: "Play",
  },
  name: {
    label: "Your name",
    note: "Only those who get the link see it. You may leave it out.",
    setting: "Your name in challenges",
  },
  nameless: "No name",
  feats: {
    won: "won",
    inTime: (time) => `in ${time}`,
    helped: "with help",
    placed: (score, all) => `placed ${plural(score, "one card", "# cards")} of ${all}`,
  },
  message: {
    own: (feat) => `I ${feat}.`,
    invitation: (won) => (won ? "Your turn!" : "Can you do better?"),
    rematch: (title) => `${title}, the rematch`,
    reply: {
      better: "I did better this time! Want a rematch?",
      draw: "It’s a draw! Shall we play another?",
      worse: "You did better! Give me a rematch?",
    },
  },
  challenges: (name, feat) => (name ? `Challenge: ${name} ${feat}.` : `Your challenger ${feat}.`),
  replies: (name, feat) => `Reply: ${name || "your rival"} ${feat}.`,
  didOnDeal: (name, feat) => `${name || "Your challenger"} ${feat}.`,
  verdicts: {
    better: (name) => (name ? `You did better than ${name}!` : "You did better!"),
    draw: (name) => (name ? `A draw with ${name}.` : "It’s a draw."),
    worse: (name) => `${name || "Your rival"} did better.`,
  },
  rematch: (name, isOver) =>
    isOver ? `Now send the challenge${name && ` to ${name}`}.` : `Rematch${name && ` with ${name}`}.`,
  backTo: (name) => `Back to ${name ? `${name}’s` : "the"} challenge`,
  gameOf: (name) => (name ? `${name}’s game` : "Their game"),
  ownLink: "This is your own challenge: send the link to anyone.",
  comparison: {
    rival: "Compare with",
    you: "You",
    yes: "yes",
    no: "no",
    toBeat: "The same cards: can you do better?",
    draw: "A draw!",
    figures: {
      won: "Won",
      score: "Cards in place",
      helped: "Help",
      try: "Tries",
      redeals: "Redeals",
      undos: "Moves undone",
      elapsed: "Time",
    },
    isHelp: "Watching it before you finish yours counts as help.",
    helpsNextTry: "If you watch it and then try again, that counts as help.",
    playAgain: "The moves of your game are no longer saved: play it again to reply.",
  },
  rivals: {
    title: "Challenges, in all games",
    tally: ({ better, draw, worse, open }) =>
      [
        better + draw + worse > 0 && `${better} won, ${draw} drawn, ${worse} lost`,
        open > 0 && `${open} to play`,
      ]
        .filter(Boolean)
        .join(", "),
    forget: (name) => `Forget ${name}`,
    confirm: "Yes, forget the name and its challenges",
  },
  badLink: {
    "damaged-challenge":
      "The challenge’s link is cut or altered: ask for it again. You can play meanwhile, and your games are untouched.",
    "long-challenge":
      "The challenge’s link is too long: ask for it again. You can play meanwhile, and your games are untouched.",
    "newer-challenge": "This challenge comes from a newer version: update the game and open the link again.",
  },
};

export default english;
