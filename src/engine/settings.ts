import * as v from "valibot";
import { LANGUAGES } from "../cards/language.ts";
import { type Game, offersLevels, type Options } from "./game.ts";
import { type Level, LEVELS } from "./level.ts";
import { IdSchema } from "./schemas.ts";

export const CLOCK_CHOICES = ["never", "skill", "always"] as const;

/** Each setting has a default, so that a later release can add one without a new format version. */
const SHARED = {
  /** Null follows the browser. */
  language: v.optional(v.nullable(v.picklist(LANGUAGES)), null),
  marks: v.optional(v.boolean(), true),
  quick: v.optional(v.boolean(), false),
  /** How the 40 cards are drawn. One that this release does not know gives the usual one. */
  artwork: v.optional(v.string(), "neapolitan"),
  cornerValues: v.optional(v.boolean(), true),
  simpleCards: v.optional(v.boolean(), false),
  /** Also on an upright phone, where long rows otherwise stand as columns. */
  keepRows: v.optional(v.boolean(), false),
  fourColours: v.optional(v.boolean(), false),
  /** Null is on, unless the system asks for reduced motion. */
  sound: v.optional(v.nullable(v.boolean()), null),
  /** `skill` is in every game that is not luck. */
  clockShown: v.optional(v.picklist(CLOCK_CHOICES), "skill"),
  /** Who this browser is in challenges. It is made when it is first needed, so that a new browser takes a backup's. */
  playerId: v.optional(v.nullable(IdSchema), null),
  /** By game. */
  levels: v.optional(v.record(v.string(), v.picklist([...LEVELS, "any"])), {}),
  // The two lists only grow.
  tipsSeen: v.optional(v.array(v.string()), []),
  stagesWon: v.optional(v.array(v.string()), []),
};

export type SettingsOf<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** The shared settings, and beside them those of each game. */
export type Settings = SettingsOf<typeof SHARED> & Readonly<Record<string, unknown>>;

export const settingsSchema = (games: readonly Game[]): v.GenericSchema<unknown, Settings> =>
  v.object({ ...Object.assign({}, ...games.map(({ settings }) => settings)), ...SHARED } as typeof SHARED);

export const defaultSettings = (games: readonly Game[]): Settings => v.parse(settingsSchema(games), {});

export const preferredOptions = (game: Game, settings: Settings): Options =>
  game.settle({ ...game.chosenOptions?.(settings), suits: null });

/** Apart from the other options, since they give way to the suits of a link, a typed layout or a try in progress. */
export const usualSuits = (game: Game, settings: Settings): Options["suits"] =>
  game.chosenOptions?.(settings).suits ?? null;

/** Undefined where any deal will do. */
export function preferredLevel(game: Game, settings: Settings): Level | undefined {
  const level = offersLevels(game) ? (settings.levels[game.id] ?? "easy") : "any";
  return level === "any" ? undefined : level;
}

export const stageKey = (game: Game, stage: number): string => `${game.id}:${stage}`;
