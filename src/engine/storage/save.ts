import * as v from "valibot";
import { isWholeDeck } from "../../cards/card.ts";
import { LAST_DEAL } from "../../cards/deal.ts";
import { arrangementsOf } from "../../cards/suits.ts";
import type { Game } from "../game.ts";
import { RESULTS } from "../history.ts";
import { LEVELS } from "../level.ts";
import { CardSchema, count } from "../schemas.ts";
import { resume, type Save, toSave } from "../session.ts";
import { readOptions, type Setup, setupKey } from "../setup.ts";
import { DaySchema, type EntriesFor, OrderSchema, SAVE, TimeSchema } from "./format.ts";

/** `imported` marks a save that came from a backup and has not been opened here. */
export type StoredSave = Save & { readonly imported?: true };

export const saveKey = (setup: Setup): string => SAVE + setupKey(setup);

export function decodeSetup(games: readonly Game[], data: unknown): Setup {
  const ids = games.map(({ id }) => id);
  const game = games[ids.indexOf(v.parse(v.object({ game: v.picklist(ids) }), data).game)];
  const schema = v.object({
    layout: v.pipe(
      v.array(CardSchema),
      v.check((layout) => isWholeDeck(game.deck, layout)),
    ),
    options: v.record(v.picklist(Object.keys(game.defaults)), v.unknown()),
    deal: v.optional(count(LAST_DEAL)),
    day: v.optional(DaySchema),
    level: v.optional(v.picklist(LEVELS)),
    stage: v.optional(count()),
    given: v.optional(v.picklist(arrangementsOf(game.deck))),
  } satisfies EntriesFor<Omit<Setup, "game">>);
  const setup = v.parse(schema, data, { abortEarly: true });
  return { ...setup, game, options: game.settle(readOptions(game, (name) => setup.options[name])) };
}

export const encodeSetup = (setup: Setup): unknown => ({ ...setup, game: setup.game.id });

const saveSchema = (game: Game) =>
  v.object({
    moves: v.array(game.moveSchema),
    undone: v.array(game.moveSchema),
    begun: v.boolean(),
    tryId: v.nullable(v.string()),
    result: v.nullable(v.picklist(RESULTS)),
    elapsed: count(),
    undos: count(),
    setbacks: count(),
    memo: v.object(game.memo ?? {}),
    previous: v.unknown(),
    playedAt: TimeSchema,
    imported: v.optional(v.literal(true)),
  } satisfies EntriesFor<Omit<StoredSave, "setup" | `${string}Seq`>>);

/** The names under which the sequence numbers are stored. */
const SequenceSchema = v.object({ updated: OrderSchema, played: OrderSchema, left: OrderSchema });

/** Checks the shape alone, which is enough to list a save. Throws on any other. */
export function decodeSave(games: readonly Game[], data: unknown): StoredSave {
  const decode = (stored: unknown) => {
    const setup = decodeSetup(games, (stored as Save).setup);
    const { updated, played, left } = v.parse(SequenceSchema, stored);
    const save = v.parse(saveSchema(setup.game), stored, { abortEarly: true });
    return { ...save, setup, storedSeq: updated, playedSeq: played, leftSeq: left };
  };
  const save = decode(data);
  return { ...save, previous: save.previous === null ? null : { ...decode(save.previous), previous: null } };
}

export function encodeSave(save: StoredSave): unknown {
  const { setup, previous, storedSeq: updated, playedSeq: played, leftSeq: left, ...rest } = toSave(save);
  const encoded = previous && encodeSave({ ...previous, previous: null });
  return { ...rest, setup: encodeSetup(setup), previous: encoded, updated, played, left };
}

/** Throws unless every move is legal, which is what it takes to open a save. */
export function checkMoves<S extends Save>(save: S): S {
  resume(save);
  if (save.previous) resume(save.previous);
  return save;
}
