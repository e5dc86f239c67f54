import * as v from "valibot";
import { localDay } from "../daily.ts";
import type { Game } from "../game.ts";
import { timeOfTry } from "../record.ts";
import { outcomeOf, resume } from "../session.ts";
import { defaultSettings } from "../settings.ts";
import { type ChosenSettings, isSameValue } from "./merge.ts";
import { decodeSave, gameOfSave, HeadsSchema } from "./save.ts";

// Each function gives the data of format 1 the shape of format 2, whose schemas then check it.

const SaveSchema = v.looseObject({
  setup: v.looseObject({}),
  moves: v.array(v.unknown()),
  tries: v.array(v.looseObject({ id: v.string() })),
  pencilled: HeadsSchema,
});

/** Throws on anything but a save. */
export function migrateSave(games: readonly Game[], data: unknown): unknown {
  const game = gameOfSave(games, data);
  const { pencilled, proof, previous, ...old } = v.parse(SaveSchema, data);
  const begunAt = old.tries.length > 0 ? timeOfTry(old.tries[0].id) : null;
  const save = {
    ...old,
    setup: { ...old.setup, level: old.setup.grade },
    undos: 0,
    setbacks: 0,
    memo: { proof },
    begunOn: begunAt ? localDay(begunAt) : null,
    previous: previous === null ? null : migrateSave(games, previous),
  };
  const notes = game.notesOfPencilled?.(pencilled) ?? [];
  // The notes come first, so that undo takes back what it would have. A table that starts decided takes none.
  const takesNotes =
    notes.length > 0 &&
    outcomeOf(resume({ ...decodeSave(games, save), moves: [], undone: [] })) === "playing";
  return takesNotes ? { ...save, moves: [...notes, ...old.moves] } : save;
}

/** Format 1 kept every game's options beside the other fields. Anything else is returned as it is. */
export function migrateRecord(games: readonly Game[], data: unknown): unknown {
  const record = data as Record<string, unknown> | null;
  const game = games.find(({ id }) => id === record?.game);
  if (!record || !game || "rules" in record) return data;
  const names = Object.keys(game.defaults).filter((name) => name in record);
  return { ...record, rules: Object.fromEntries(names.map((name) => [name, record[name]])) };
}

/** Format 1 stored every setting, chosen or not. Those count as chosen that differ from `before`. */
export function migrateSettings(
  games: readonly Game[],
  data: unknown,
  before: ChosenSettings = {},
): ChosenSettings {
  const known: ChosenSettings = { ...defaultSettings(games), ...before };
  const entries = Object.entries(v.parse(v.record(v.string(), v.unknown()), data));
  return Object.fromEntries(entries.filter(([name, value]) => !isSameValue(value, known[name])));
}
