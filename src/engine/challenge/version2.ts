import { GameError } from "../../cards/error.ts";
import { addDays } from "../daily.ts";
import { findGame, type Game } from "../game.ts";
import { entriesOf, readOptions, type Setup } from "../setup.ts";
import { countDigits, damaged, type Digit, type DigitReader, flagDigit } from "./digits.ts";
import {
  type Daily,
  dailyKey,
  dailyOf,
  type DayPoints,
  type Group,
  hasDaily,
  LARGEST_GROUP,
  type PlayerResult,
  type Post,
} from "./group.ts";
import { bearsOut, playedDigits, readPlayed } from "./moves.ts";
import { cleanName, LONGEST_NAME, peopleOf, type Player } from "./player.ts";
import { MOST_POINTS } from "./week.ts";

// A post as digits: the group, then each player with their result, then the group's daily and its points.
// Each writer is followed by its reader.

/** Room for a second id of each player. */
export const MOST_IDS = 2 * LARGEST_GROUP;

const IDS = 2 ** 32;
/** For each kind of count, a radix that holds its usual values in one digit. */
const RADIX = { few: 4, some: 32, letter: 128, seconds: 512, day: 2 ** 15, minute: 2 ** 25 };
const LAST_DAY = 1_000_000;
const MOST_DAYS = 15;
const LONGEST_RULES = 100;
const LAST_CODE_POINT = 0x10ffff;
const LEVELS = [undefined, "easy", "medium", "hard"] as const;

/** Each of these takes one character of the link. Any other follows a digit of its own, as its code point. */
const COMMON = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ àèéìòù=&"];

function textDigits(text: string): Digit[] {
  const letters = [...text].flatMap((letter): Digit[] => {
    const digit: Digit = [COMMON.indexOf(letter) + 1, COMMON.length + 1];
    return COMMON.includes(letter) ? [digit] : [digit, ...countDigits(letter.codePointAt(0)!, RADIX.letter)];
  });
  return [...countDigits([...text].length, RADIX.some), ...letters];
}

function readText(reader: DigitReader, longest: number): string {
  const readLetter = (): string =>
    reader.oneOf([null, ...COMMON]) ?? String.fromCodePoint(reader.count(RADIX.letter, LAST_CODE_POINT));
  return Array.from({ length: reader.count(RADIX.some, longest) }, readLetter).join("");
}

const EPOCH = "1970-01-01";
const daysBetween = (first: string, last: string): number =>
  (Date.parse(last) - Date.parse(first)) / 86_400_000;
const dayDigits = (day: string): Digit[] => countDigits(daysBetween(EPOCH, day), RADIX.day);
const readDay = (reader: DigitReader): string => addDays(EPOCH, reader.count(RADIX.day, LAST_DAY));

function readId(reader: DigitReader): number {
  const id = reader.digit(IDS);
  if (id === 0) throw damaged();
  return id;
}

const optional = <T>(value: T | undefined, digitsOf: (value: T) => Digit[]): Digit[] =>
  value === undefined ? [flagDigit(false)] : [flagDigit(true), ...digitsOf(value)];

const playerDigits = ({ id, name, changed, sameAs }: Player): Digit[] => [
  [id, IDS],
  ...textDigits(name),
  ...countDigits(changed, RADIX.minute),
  ...optional(sameAs, (other) => [[other, IDS]]),
];

const readPlayer = (reader: DigitReader): Player => ({
  id: readId(reader),
  name: cleanName(readText(reader, LONGEST_NAME)),
  changed: reader.count(RADIX.minute),
  ...(reader.flag() && { sameAs: readId(reader) }),
});

function resultDigits(deal: Setup, { performance, played }: PlayerResult): Digit[] {
  const { won, score, helped, redeals, undos, elapsed } = performance;
  return [
    flagDigit(won),
    ...(won ? [] : countDigits(score, RADIX.some)),
    flagDigit(helped),
    ...[performance.try - 1, redeals, undos].flatMap((count) => countDigits(count, RADIX.few)),
    ...countDigits(elapsed / 1000, RADIX.seconds),
    ...optional(played, (game) => playedDigits(deal, game)),
  ];
}

function readResult(reader: DigitReader, deal: Setup, player: number): PlayerResult {
  const won = reader.flag();
  const performance = {
    won,
    score: won ? deal.game.fullScore : reader.count(RADIX.some, deal.game.fullScore),
    helped: reader.flag(),
    try: reader.count(RADIX.few) + 1,
    redeals: reader.count(RADIX.few),
    undos: reader.count(RADIX.few),
    elapsed: reader.count(RADIX.seconds) * 1000,
  };
  if (!reader.flag()) return { player, performance };
  const played = readPlayed(reader, deal);
  if (!bearsOut(deal, played, performance)) throw damaged();
  return { player, performance, played };
}

/** Most links are to the daily itself, and need not spell it out. */
function dailyDigits(deal: Setup, group: Group, { game, level, options, since }: Daily): Digit[] {
  if (hasDaily(group, deal)) return [...dayDigits(since), flagDigit(true)];
  const rules = entriesOf(options).flatMap(([name, value]) => (value === null ? [] : `${name}=${value}`));
  return [
    ...[...dayDigits(since), flagDigit(false)],
    ...[game.id, rules.join("&")].flatMap(textDigits),
    [LEVELS.indexOf(level), LEVELS.length],
  ];
}

function readDaily(reader: DigitReader, deal: Setup, games: readonly Game[]): Daily {
  const since = readDay(reader);
  if (reader.flag()) return dailyOf(deal, since);
  const [id, rules] = [readText(reader, LONGEST_RULES), new URLSearchParams(readText(reader, LONGEST_RULES))];
  const level = reader.oneOf(LEVELS);
  try {
    const game = findGame(games, id);
    return { game, level, options: game.settle(readOptions(game, (name) => rules.get(name))), since };
  } catch {
    throw new GameError("newer-challenge", "The group plays a game or a rule of a later release.");
  }
}

/** A table of players by days, from the first day with any points to the last. */
function pointsDigits({ points }: Group, players: readonly Player[]): Digit[] {
  const days = points.map(({ day }) => day).sort();
  if (days.length === 0) return countDigits(0, RADIX.few);
  const length = daysBetween(days[0], days[days.length - 1]) + 1;
  const cells = players.flatMap(({ id }) =>
    Array.from({ length }, (_, index): Digit => {
      const cell = points.find(({ player, day }) => player === id && day === addDays(days[0], index));
      return [cell?.points ?? 0, MOST_POINTS + 1];
    }),
  );
  return [...countDigits(length, RADIX.few), ...dayDigits(days[0]), ...cells];
}

function readPoints(reader: DigitReader, daily: Daily, members: readonly number[]): DayPoints[] {
  const length = reader.count(RADIX.few, MOST_DAYS);
  if (length === 0) return [];
  const first = readDay(reader);
  const cells = members.flatMap((player) =>
    Array.from({ length }, (_, index) => ({
      ...{ daily: dailyKey(daily), day: addDays(first, index), player },
      points: reader.digit(MOST_POINTS + 1),
    })),
  );
  return cells.filter(({ points }) => points > 0);
}

/** The group's points are those of its daily alone, and span `MOST_DAYS` at most. */
export function postDigits({ players, group, challenge: { setup, results } }: Post): Digit[] {
  return [
    [group.id, IDS],
    ...countDigits(players.length, RADIX.few),
    ...players.flatMap(playerDigits),
    ...players.flatMap(({ id }) =>
      optional(
        results.find(({ player }) => player === id),
        (result) => resultDigits(setup, result),
      ),
    ),
    ...optional(group.daily, (daily) => [
      ...dailyDigits(setup, group, daily),
      ...pointsDigits(group, players),
    ]),
  ];
}

const tooLarge = (): GameError =>
  new GameError("large-group", `A group has ${LARGEST_GROUP} players at most.`);

export function readPost(reader: DigitReader, deal: Setup, games: readonly Game[]): Post {
  const id = readId(reader);
  const length = reader.count(RADIX.few);
  if (length > MOST_IDS) throw tooLarge();
  const players = Array.from({ length }, () => readPlayer(reader));
  const members = players.map((player) => player.id);
  if (new Set(members).size < length) throw damaged();
  if (peopleOf(players, members).length > LARGEST_GROUP) throw tooLarge();
  const results = members.flatMap((player) => (reader.flag() ? readResult(reader, deal, player) : []));
  const daily = reader.flag() ? readDaily(reader, deal, games) : undefined;
  return {
    players,
    group: { id, members, daily, points: daily ? readPoints(reader, daily, members) : [] },
    challenge: { group: id, setup: deal, results },
  };
}
