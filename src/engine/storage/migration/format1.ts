import * as v from "valibot";
import { localDay } from "../../daily.ts";
import type { Game } from "../../game.ts";
import type { ChosenSettings } from "../contents.ts";
import { HeadsSchema } from "../format.ts";
import { isSameValue } from "../merge.ts";
import { decodeSetup } from "../save.ts";
import { timeOfTry } from "./format2.ts";

// Format 1, as it was released. Each function gives its data the shape of format 2.

/** It kept the options of these two in the saves, keys and records of every game. */
const GAMES_WITH_RULES: readonly unknown[] = ["lacune", "buchi"];

const DEFAULT_SETTINGS: ChosenSettings = {
  language: null,
  marks: true,
  quick: false,
  cornerValues: true,
  simpleCards: false,
  fourColours: false,
  sound: null,
  clock: true,
  verdict: false,
  winnableOnly: true,
  grade: "easy",
  fill: "right",
  redeals: 0,
  lessonsSeen: [],
};

const SaveSchema = v.looseObject({
  setup: v.looseObject({ game: v.string(), options: v.looseObject({}) }),
  moves: v.array(v.unknown()),
  tries: v.array(v.looseObject({ id: v.string() })),
  pencilled: HeadsSchema,
});

/** Enigma's pencil marks, which are now moves. A table that starts decided takes none. */
function notesOf(games: readonly Game[], storedSetup: unknown, pencilled: readonly unknown[]): unknown[] {
  const { game, layout, options } = decodeSetup(games, storedSetup);
  if (game.id !== "enigma" || game.outcome(game.start(layout, options)) !== "playing") return [];
  return pencilled.flatMap((suit, index) => (suit ? [{ mark: "chosen", suit, row: index + 1 }] : []));
}

/** Throws on anything but a save. */
export function upgradeSave(games: readonly Game[], data: unknown): unknown {
  const { pencilled, proof, previous, ...old } = v.parse(SaveSchema, data);
  const { game, options, grade } = old.setup;
  const setup = {
    ...old.setup,
    options: GAMES_WITH_RULES.includes(game) ? options : { suits: options.suits },
    level: grade,
  };
  const begunAt = old.tries.length > 0 ? timeOfTry(old.tries[0].id) : null;
  return {
    ...old,
    setup,
    // The notes come first, so that undo takes back what it would have.
    moves: [...notesOf(games, setup, pencilled), ...old.moves],
    undos: 0,
    setbacks: 0,
    memo: { proof },
    begunOn: begunAt ? localDay(begunAt) : null,
    previous: previous === null ? null : upgradeSave(games, previous),
  };
}

/** Format 2 left these records in its database as they were, so its own pass through unchanged. */
export function upgradeRecord(data: unknown): object {
  const { fill, redeals, ...record } = v.parse(v.looseObject({}), data);
  return { rules: GAMES_WITH_RULES.includes(record.game) ? { fill, redeals } : {}, ...record };
}

/** Every setting was stored, chosen or not. Those count as chosen that differ from `before`. */
export function upgradeSettings(data: unknown, before = DEFAULT_SETTINGS): ChosenSettings {
  const entries = Object.entries(v.parse(v.record(v.string(), v.unknown()), data));
  return Object.fromEntries(entries.filter(([name, value]) => !isSameValue(value, before[name])));
}

export const upgradeSaveKey = (key: string): string =>
  GAMES_WITH_RULES.includes(key.split(":")[1]) ? key : key.replace(/\w+:\d$/, "");
