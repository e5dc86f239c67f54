import * as v from "valibot";
import { isWholeDeck } from "../../cards/card.ts";
import { LAST_DEAL } from "../../cards/deal.ts";
import { arrangementsOf } from "../../cards/suits.ts";
import { isDay } from "../daily.ts";
import type { Game } from "../game.ts";
import { LEVELS } from "../level.ts";
import { CardSchema, count, SuitSchema } from "../schemas.ts";
import { RESULTS, resume, type Save, toSave, type Try } from "../session.ts";
import { readOptions, type Setup } from "../setup.ts";

/**
 * The format of all that is stored or exported. A change that an older save would not satisfy, or that
 * an older release would take for damage, needs a new version, a migration and new fixtures.
 */
export const FORMAT_VERSION = 2;

/** `imported` marks a save that came from a backup and has not been opened here. */
export type KeptSave = Save & { readonly imported?: true };

/** A field that its schema forgot would be dropped without a word, so none may be missing. */
export type EntriesFor<Stored> = Record<keyof Stored, unknown>;

export const TimeSchema = count(8.64e15);
export const DaySchema = v.pipe(v.string(), v.check(isDay));
export const HeadsSchema = v.pipe(v.array(v.nullable(SuitSchema)), v.length(4));

const TrySchema = v.object({
  id: v.string(),
  heads: HeadsSchema,
  result: v.nullable(v.picklist(RESULTS)),
  score: v.optional(count()),
  undos: v.optional(count()),
  setbacks: v.optional(count()),
  helped: v.optional(v.boolean()),
  leftAt: v.optional(TimeSchema),
} satisfies EntriesFor<Try>);

const tableSchema = (game: Game) =>
  v.object({
    setup: v.object({
      layout: v.pipe(
        v.array(CardSchema),
        v.check((layout) => isWholeDeck(game.deck, layout)),
      ),
      options: v.record(v.string(), v.unknown()),
      deal: v.optional(count(LAST_DEAL)),
      day: v.optional(DaySchema),
      level: v.optional(v.picklist(LEVELS)),
      stage: v.optional(count()),
      given: v.optional(v.picklist(arrangementsOf(game.deck))),
    } satisfies EntriesFor<Omit<Setup, "game">>),
    moves: v.array(game.moveSchema),
    undone: v.array(game.moveSchema),
    tries: v.array(TrySchema),
    tryId: v.nullable(v.string()),
    helped: v.boolean(),
    elapsed: count(),
    undos: count(),
    setbacks: count(),
    memo: v.object(game.memo ?? {}),
    begunOn: v.nullable(DaySchema),
    previous: v.unknown(),
    updated: TimeSchema,
    played: TimeSchema,
    imported: v.optional(v.literal(true)),
  } satisfies EntriesFor<KeptSave>);

/** The game that a stored save, of any format, belongs to. Throws if there is none. */
export function gameOfSave(games: readonly Game[], data: unknown): Game {
  const { setup } = data as { setup: { game: unknown } };
  const game = games.find(({ id }) => id === setup.game);
  if (!game) throw new RangeError("The save is of no known game.");
  return game;
}

/** Checks the shape alone, which is enough to list a save. Throws on any other. */
export function decodeSave(games: readonly Game[], data: unknown): KeptSave {
  const decode = (stored: unknown) => {
    const game = gameOfSave(games, stored);
    const table = v.parse(tableSchema(game), stored, { abortEarly: true });
    const options = readOptions(game, (name) => table.setup.options[name]);
    return { ...table, setup: { ...table.setup, game, options } };
  };
  const save = decode(data);
  return { ...save, previous: save.previous === null ? null : { ...decode(save.previous), previous: null } };
}

export const encodeSave = (save: KeptSave): unknown => ({
  ...toSave(save),
  setup: { ...save.setup, game: save.setup.game.id },
  previous: save.previous && encodeSave({ ...save.previous, previous: null }),
});

/** Throws unless every move is legal, which is what it takes to open a save. */
export function checkMoves(save: Save): void {
  resume(save);
  if (save.previous) resume(save.previous);
}
