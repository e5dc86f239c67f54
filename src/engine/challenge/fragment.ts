import { GameError } from "../../cards/error.ts";
import { hashText } from "../../cards/shuffle.ts";
import { arrangementsOf } from "../../cards/suits.ts";
import type { Game } from "../game.ts";
import { LONGEST_NAME, type RivalGame } from "../rivals.ts";
import { redealsOf } from "../session.ts";
import { entriesOf, type Setup, withOptions } from "../setup.ts";
import { countDigits, type Digit, type DigitReader, flagDigit, printDigits, readDigits } from "./digits.ts";
import { cleanName } from "./name.ts";

// The part of a challenge after the `#`: a version, the games as digits, and a check of both and of the deal.
// Links last for ever, so what version 1 means may never change.

const VERSION = "1";
const CHECK_LENGTH = 5;

export const MOST_MOVES = 1000;
/** Room for two games of `MOST_MOVES`, each move one of 64. */
export const LONGEST_FRAGMENT = 2400;

const TAGS = 2 ** 24;
const MOST_COUNTED = 2 ** 32;
const LAST_CODE_POINT = 0x10ffff;

export interface Challenge {
  readonly sent: RivalGame;
  /** In a reply, the game that it answers. */
  readonly answered?: RivalGame;
}

/** By it a browser knows its own game in a link. It differs for every try, so it follows nobody from link to link. */
export const tagOf = (tryId: string): number => hashText(tryId) % TAGS;

const damaged = (): GameError => new GameError("damaged-challenge", "The challenge is cut or altered.");
const tooLong = (): GameError => new GameError("long-challenge", "The challenge is too long.");

/** The same text for the same move, in whatever order its fields were written. */
function keyOf(value: unknown): string {
  if (typeof value !== "object" || !value) return String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}=${keyOf(field)}`);
  return `(${fields.sort().join()})`;
}

/** A move is written as its place in this list. It is sorted, so the order of `legalMoves` does not matter. */
function possibleMoves(game: Game, state: unknown): [key: string, move: unknown][] {
  const moves = [...game.legalMoves(state), ...(game.grantedMoves?.(state) ?? [])];
  return moves.map((move): [string, unknown] => [keyOf(move), move]).sort(([a], [b]) => (a < b ? -1 : 1));
}

const suitChoices = ({ deck }: Game) => [null, ...arrangementsOf(deck)];

/** It leaves out options at their default, so that a game can gain one. */
function checkOf(text: string, { game, layout, options }: Setup): string {
  const usual = new Map(entriesOf(game.defaults));
  const chosen = Object.fromEntries(entriesOf(options).filter(([name, value]) => value !== usual.get(name)));
  const hash = hashText([text, game.id, layout.join(""), keyOf(chosen)].join());
  return printDigits([[hash, 2 ** 32]])
    .padEnd(CHECK_LENGTH, "0")
    .slice(0, CHECK_LENGTH);
}

function moveDigits({ setup: { game, layout, options }, moves }: RivalGame): Digit[] {
  if (moves.length > MOST_MOVES) throw tooLong();
  let state = game.start(layout, options);
  return moves.map((move) => {
    const keys = possibleMoves(game, state).map(([key]) => key);
    state = game.play(state, move);
    return [keys.indexOf(keyOf(move)), keys.length];
  });
}

/** The result, the score and the redeals are not written: the moves give them. */
function gameDigits(sent: RivalGame): Digit[] {
  const { setup, moves, performance, tag } = sent;
  const letters = [...cleanName(sent.name)].map((letter) => letter.codePointAt(0)!);
  const suits = suitChoices(setup.game);
  return [
    ...[letters.length, ...letters].flatMap(countDigits),
    [tag, TAGS],
    ...[performance.try - 1, performance.undos, Math.floor(performance.elapsed / 1000)].flatMap(countDigits),
    flagDigit(performance.helped),
    [suits.indexOf(setup.options.suits), suits.length],
    ...countDigits(moves.length),
    ...moveDigits(sent),
  ];
}

/** `deal` is the setup that the rest of the link names. Throws a `GameError` past `MOST_MOVES`. */
export function printChallenge(deal: Setup, { sent, answered }: Challenge): string {
  const digits = [flagDigit(!!answered), ...gameDigits(sent), ...(answered ? gameDigits(answered) : [])];
  const text = VERSION + printDigits(digits);
  return `#${text}${checkOf(text, deal)}`;
}

function readGame(reader: DigitReader, deal: Setup): RivalGame {
  function count(most = MOST_COUNTED): number {
    const value = reader.count();
    if (value > most) throw damaged();
    return value;
  }
  function oneOf<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw damaged();
    return choices[reader.digit(choices.length)];
  }

  const { game, layout } = deal;
  const letters = Array.from({ length: count(LONGEST_NAME) }, () => count(LAST_CODE_POINT));
  const tag = reader.digit(TAGS);
  const [earlierTries, undos, seconds] = [count(), count(), count()];
  let helped = reader.flag();
  const setup = withOptions(deal, { suits: oneOf(suitChoices(game)) });

  let state = game.start(layout, setup.options);
  const moves = Array.from({ length: count(MOST_MOVES) }, () => {
    const [key, move] = oneOf(possibleMoves(game, state));
    helped ||= !!game.grantedMoves?.(state).some((granted) => keyOf(granted) === key);
    state = game.play(state, move);
    return move;
  });
  if (game.outcome(state) === "playing") throw damaged();

  const performance = {
    won: game.outcome(state) === "won",
    try: earlierTries + 1,
    score: game.score(state),
    helped,
    redeals: redealsOf({ setup, moves }).length,
    undos,
    elapsed: seconds * 1000,
  };
  return { name: cleanName(String.fromCodePoint(...letters)), tag, setup, moves, performance };
}

/** Replays its games by the rules. What follows the letters and figures, such as a full stop, is ignored. Throws a `GameError`. */
export function readChallenge(deal: Setup, fragment: string): Challenge {
  if (fragment.length > LONGEST_FRAGMENT) throw tooLong();
  const whole = /^#([0-9A-Za-z]*)/.exec(fragment)?.[1] ?? "";
  const text = whole.slice(0, -CHECK_LENGTH);
  if (whole !== text + checkOf(text, deal)) throw damaged();
  if (!text.startsWith(VERSION))
    throw new GameError("newer-challenge", "The challenge comes from a later release.");

  const reader = readDigits(text.slice(VERSION.length));
  const isReply = reader.flag();
  const sent = readGame(reader, deal);
  const challenge = isReply ? { sent, answered: readGame(reader, deal) } : { sent };
  if (!reader.isAtEnd()) throw damaged();
  return challenge;
}
