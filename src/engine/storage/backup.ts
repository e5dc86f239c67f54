import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import * as v from "valibot";
import { GameError } from "../../cards/error.ts";
import type { Challenge } from "../challenge/group.ts";
import { provenBy } from "../challenge/moves.ts";
import type { Player } from "../challenge/player.ts";
import type { Game } from "../game.ts";
import { settingsSchema } from "../settings.ts";
import type { Contents } from "./contents.ts";
import { type AnyEvent, AnyEventSchema, EventSchema } from "./event.ts";
import { CHALLENGES, GROUPS, PLAYERS } from "./fact-kinds.ts";
import { isUnknownValue, SAVE, SETTING } from "./format.ts";
import { migrateBackup, upgradeContents } from "./migration/backup.ts";
import { checkMoves, decodeSave } from "./save.ts";
import { parseVersioned, printVersioned } from "./versioned-json.ts";

/** Room for about 100,000 games. */
const LARGEST_BACKUP_MB = 64;

const BackupSchema = v.object({
  device: v.pipe(v.string(), v.nonEmpty()),
  /** By their keys, as the browser holds them. */
  items: v.record(v.string(), v.unknown()),
  history: v.array(v.unknown()),
});

export const printBackup = (backup: v.InferOutput<typeof BackupSchema>): string => printVersioned(backup);

function refuse(path: string): never {
  throw new GameError("damaged", `The data is damaged at ${path}.`);
}

/** Nothing, where `read` meets a value that this release does not know. */
function readKnown<T>(path: string, read: () => T): T[] {
  try {
    return [read()];
  } catch (error) {
    return isUnknownValue(error) ? [] : refuse(path);
  }
}

/** Throws unless every move is legal. */
function checkGames(challenge: Challenge): Challenge {
  for (const { played } of challenge.results) if (played) provenBy(challenge.setup, played);
  return challenge;
}

function readContents(games: readonly Game[], data: unknown): Contents {
  const backup = v.safeParse(BackupSchema, data, { abortEarly: true });
  if (!backup.success) refuse("its root");
  const others = new Map(Object.entries(backup.output.items));

  /** What it can read leaves `others`. */
  const take = <T>(prefix: string, read: (item: unknown, name: string) => T): T[] =>
    [...others]
      .filter(([key]) => key.startsWith(prefix))
      .flatMap(([key, item]) => {
        const known = readKnown(key, () => read(item, key.slice(prefix.length)));
        if (known.length > 0) others.delete(key);
        return known;
      });

  const schema = settingsSchema(games);
  const readSetting = (value: unknown, name: string): [string, unknown] => {
    v.parse(schema, { [name]: value }, { abortEarly: true });
    return [name, value];
  };
  const readEvent = (event: unknown, index: number): AnyEvent => {
    readKnown(`history.${index}`, () => v.parse(EventSchema, event, { abortEarly: true }));
    return v.is(AnyEventSchema, event) ? event : refuse(`history.${index}`);
  };
  return {
    device: backup.output.device,
    history: backup.output.history.map(readEvent),
    saves: take(SAVE, (save) => checkMoves(decodeSave(games, save))),
    facts: {
      players: take(PLAYERS.prefix, (player) => PLAYERS.decode(games, player)),
      groups: take(GROUPS.prefix, (group) => GROUPS.decode(games, group)),
      challenges: take(CHALLENGES.prefix, (challenge) => checkGames(CHALLENGES.decode(games, challenge))),
    },
    settings: Object.fromEntries(take(SETTING, readSetting)),
    others: Object.fromEntries(others),
  };
}

/**
 * Whole or not at all. A backup from before players had ids becomes that of `self`.
 * Throws a `GameError` coded `oversized`, `foreign`, `newer` or `damaged`.
 */
export async function readBackup(
  games: readonly Game[],
  file: { readonly size: number; arrayBuffer(): Promise<ArrayBuffer> },
  self: Player,
): Promise<Contents> {
  if (file.size > LARGEST_BACKUP_MB * 1e6)
    throw new GameError("oversized", `A backup is at most ${LARGEST_BACKUP_MB} MB.`);
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()), "utf-8");
  const { version, data } = parseVersioned(text);
  const contents = migrateBackup(games, version, data, refuse) ?? readContents(games, data);
  return version > 3 ? contents : upgradeContents(games, contents, self, refuse);
}
