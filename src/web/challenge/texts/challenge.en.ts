import { pluralIn } from "../../../kit/texts/prose.ts";
import type italian from "./challenge.it.ts";

const plural = pluralIn("en");
const list = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const ordinal = (place: number): string =>
  place + (ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");

const english: typeof italian = {
  list,
  buttons: {
    challenge: "Challenge",
    challengeOthers: "Challenge someone else",
    reply: "Reply",
    send: "Send",
    ranking: "Ranking",
    watch: "Watch their game",
    rematch: "Rematch",
    play: "Play",
    itsMe: "That’s me",
    notMe: "That’s not me",
  },
  others: (count) => `${count} others`,
  nameless: "No name",
  you: (name) => (name ? `${name} (you)` : "You"),
  nameSetting: "Your name in challenges",
  feats: {
    won: "won",
    inTime: (time) => `in ${time}`,
    helped: "with help",
    placed: (score, all) => `placed ${plural(score, "one card", "# cards")} of ${all}`,
    cards: (score, all) => `${plural(score, "# card", "# cards")} of ${all}`,
    redeals: (count) => plural(count, "# redeal", "# redeals"),
    undos: (count) => plural(count, "# move undone", "# moves undone"),
  },
  send: {
    name: "Your name",
    yourName: "[your name]",
    nameMissed: "Write your name: the ranking needs it.",
    namesake: "The group already has this name. If it is you, choose “That’s me”.",
    isKnown: "Are you in this group already, on another phone or browser?",
    sendsAs: (name) => `You play as ${name}.`,
    toWhom: "To which group?",
    newGroup: "New group",
    unanswered: "The same group as before",
    whoGoes: (names) => `In the link: ${names}. Only those who get it see the names.`,
    full: (size) => `This group already has ${size} people, the most it can hold. You can start a new one.`,
  },
  message: {
    rematch: (title) => `${title}, the rematch`,
    own: (feat) => `I ${feat}.`,
    more: (count) => `…and ${count} more`,
    week: (scores) => `This week’s points: ${scores.join(" · ")}`,
    streak: (days) => `🔥 I have won ${days} days in a row`,
    invitation: "The same cards, your turn:",
    seeRanking: "See the ranking:",
  },
  line: {
    challenges: (name, feat) => `Challenge: ${name} ${feat}.`,
    toBeat: (name, feat) => `To beat: ${name} ${feat}.`,
    rematch: (names, isOver) => (isOver ? `Now send the challenge to ${names}.` : `Rematch with ${names}.`),
    back: "Back to the challenge",
  },
  comparisons: {
    better: (name) => `You did better than ${name}!`,
    draw: (name) => `A draw with ${name}.`,
    worse: (name) => `${name} did better than you.`,
    place: (place, count, isShared) =>
      `You are ${isShared ? "joint " : ""}${ordinal(place)} of ${count}${place === 1 ? "!" : "."}`,
  },
  gameOf: (name) => `${name}’s game`,
  ownLink: "This is your own challenge: send the link to anyone.",
  ranking: {
    sameCards: "The same cards for all: your turn!",
    noResult: "No result yet",
    isHelp: "Watching a game before you finish yours counts as help.",
    helpsNextTry: "If you watch a win and then try again, that counts as help.",
  },
  week: {
    title: "This week’s points",
    titleWith: (names) => `The week with ${names}`,
    noPoints: "No points yet.",
    leads: "in the lead",
    champions: (names, points) =>
      `${list(names)} won last week, with ${plural(points, "one point", "# points")}.`,
    howPoints: "How are points made?",
    points: (name, isLuck) =>
      `From Monday to Sunday the daily ${name} counts, if you begin it on its day. A win is worth 3 points, one less for each further try${isLuck ? "" : " and one less if you undo a move"}, but never less than 1. With help it is worth 1.`,
  },
  today: {
    title: "With your group",
    played: (names, count) => `${names} ${count > 1 ? "have" : "has"} played.`,
    nobody: "Nothing has come from the group yet.",
  },
  newDay: {
    yesterday(others, isOwn) {
      if (others.length + Number(isOwn) <= 2)
        return `${list(isOwn ? ["You", ...others] : others)} won yesterday.`;
      return `${isOwn ? `You and ${others.length} others` : `${others.length} people`} came first yesterday.`;
    },
    toGroup: "Your group plays another deal",
  },
  learn: {
    title: (game) => `New to ${game}?`,
    offer:
      "You can take a short lesson and then come back to the challenge. The clock stands still meanwhile.",
    learn: "Learn first",
    play: "Play now",
  },
  tallies: {
    title: "Challenges, in all games",
    tally: ({ better, draw, worse }, open) =>
      [
        better + draw + worse > 0 && `${better} won, ${draw} drawn, ${worse} lost`,
        open > 0 && `${open} to play`,
      ]
        .filter(Boolean)
        .join(", ") || "None yet",
    groups: "Your groups",
    groupWith: (names) => `Group with ${names}`,
    daily: (game) => `Every day: ${game}`,
    forget: (name) => `Forget ${name}`,
    confirmPlayer: "Yes, forget the name and its challenges",
    confirmGroup: "Yes, forget the group and its challenges",
  },
  badLink: {
    "damaged-challenge":
      "The challenge’s link is cut or altered: ask for it again. You can play meanwhile, and your games are untouched.",
    "long-challenge":
      "The challenge’s link is too long: ask for it again. You can play meanwhile, and your games are untouched.",
    "large-group":
      "This challenge has more than 20 people, the most a group can hold. You can still play, with no ranking.",
    "newer-challenge": "This challenge comes from a newer version: update the game and open the link again.",
  },
};

export default english;
