import { isWholeDeck, type Layout } from "../cards/card.ts";
import { GameError, quote } from "../cards/error.ts";
import { findGame, type Game, type Options } from "../engine/game.ts";
import { entriesOf, readOptions, ruleOf } from "../engine/setup.ts";
import { GAMES } from "../games/index.ts";

// Types bind only TypeScript callers, so the library checks what it is handed.

export type Fields = Readonly<Record<string, unknown>>;

export const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

export function textOf(value: unknown): string {
  try {
    return String(value);
  } catch {
    // An object with no prototype has no text.
    return "[object]";
  }
}

export const readGame = (id: unknown): Game => findGame(GAMES, textOf(id));

/** "lacune and buchi". */
export const listOf = (games: readonly Game[]): string =>
  new Intl.ListFormat("en-GB").format(games.map(({ id }) => id));

export function readWhole(name: string, value: unknown, least: number, most: number): number {
  const text = textOf(value).trim();
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  throw new GameError("bad-number", `${name} takes a whole number ${range}, not ${quote(text)}.`);
}

export function checkLayout({ id, deck }: Game, layout: unknown): asserts layout is Layout {
  if (Array.isArray(layout) && isWholeDeck(deck, layout)) return;
  const size = deck.suits.length * deck.ranks;
  throw new GameError(
    "bad-layout",
    `A layout of ${id} is an array that holds each of its ${size} cards once.`,
  );
}

/** A misspelt option would otherwise be ignored, and the answer be to another question. */
export function checkNames(options: unknown, known: readonly string[]): asserts options is Fields {
  if (!isObject(options)) throw new GameError("bad-option", "The options must be an object.");
  const stranger = Object.keys(options).find((name) => !known.includes(name));
  if (stranger === undefined) return;
  throw new GameError("bad-option", `There is no option ${quote(stranger)}: there are ${known.join(", ")}.`);
}

export function onlyFor(games: readonly Game[], option: string): GameError {
  const verb = games.length === 1 ? "takes" : "take";
  return new GameError("bad-option", `Only ${listOf(games)} ${verb} the option ${option}.`);
}

/** Those of all the games. */
export const optionNames = (): string[] => [
  ...new Set(GAMES.flatMap(({ defaults }) => Object.keys(defaults))),
];

/** The game's options among `given`, with its defaults. One that it could not honour is an error. */
export function readRules(game: Game, given: Fields): Options {
  const names = optionNames().filter((name) => (given[name] ?? null) !== null);
  const foreign = names.find((name) => !(name in game.defaults));
  if (foreign) {
    const takers = GAMES.filter(({ defaults }) => foreign in defaults);
    throw onlyFor(takers, foreign);
  }
  const options = game.settle(
    readOptions(game, (name) => (names.includes(name) ? textOf(given[name]) : null)),
  );
  const dropped = entriesOf(options).find(([name, value]) => value === null && names.includes(name));
  if (dropped) throw new GameError("bad-option", `The rule ${ruleOf(game, options)} takes no ${dropped[0]}.`);
  return options;
}
