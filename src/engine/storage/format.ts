import * as v from "valibot";
import { GameError } from "../../cards/error.ts";
import { isDay } from "../daily.ts";
import { count, SuitSchema } from "../schemas.ts";
import { dealHash, rulesKey, type Setup } from "../setup.ts";

/**
 * The format of all that is stored or exported. A new game, setting or option value needs no new version,
 * since a release leaves alone what it does not know. Any other change needs a migration and new fixtures.
 */
export const FORMAT_VERSION = 4;

// How the key of each kind of item starts, in the browser and in a backup.
export const SAVE = "save:";
export const SETTING = "setting:";
/** Format 3's, which a migration replaces. */
export const RIVAL = "rival:";
export const PLAYER = "player:";
export const GROUP = "group:";
export const CHALLENGE = "challenge:";
/** Damaged data, as it was found. */
export const ASIDE = "aside:";

/** How the keys start of every group's results on these cards under these rules, whatever the suits. */
export const challengesKey = (setup: Setup): string =>
  `${CHALLENGE}${dealHash(setup)}:${rulesKey(setup.game, setup.options)}:`;

/** A field that its schema forgot would be dropped without a word, so none may be missing. */
export type EntriesFor<Stored> = Record<keyof Stored, unknown>;

const LAST_TIME = 8.64e15;

export const TimeSchema = count(LAST_TIME);
export const OrderSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_TIME));
export const DaySchema = v.pipe(v.string(), v.check(isDay));
export const HeadsSchema = v.pipe(v.array(v.nullable(SuitSchema)), v.length(4));

/** Whether data was refused for a game, a kind or a value that a later release may have added, and not for damage. */
export function isUnknownValue(error: unknown): boolean {
  if (error instanceof GameError) return error.code !== "illegal-move";
  if (!v.isValiError(error)) return false;
  const [{ type, input }] = error.issues;
  return type === "max_value" || ((type === "picklist" || type === "variant") && typeof input === "string");
}
