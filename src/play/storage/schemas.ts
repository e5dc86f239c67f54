import * as v from "valibot";
import { type Card, isWholeDeck } from "../../cards/card.ts";
import { LAST_DEAL } from "../../cards/deal.ts";
import { arrangementsOf } from "../../cards/suits.ts";
import { FILLS, MOST_REDEALS } from "../../games/gaps/position.ts";
import { type TryRecord } from "../record.ts";
import { RESULTS, resume, type Save } from "../session.ts";
import { deckOf, GAME_IDS } from "../setup.ts";

const count = (most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

const LAST_TIME = 8.64e15;

export const FillSchema = v.picklist(FILLS);
export const RedealsSchema = count(MOST_REDEALS);
export const GradeSchema = v.picklist(["easy", "medium", "hard"]);

const CardSchema = v.custom<Card>((value) => typeof value === "string" && /^\d\d?[BCDHS]$/.test(value));
const DaySchema = v.pipe(v.string(), v.isoDate());
const HeadsSchema = v.pipe(v.array(v.nullable(v.picklist(["B", "C", "D", "H", "S"]))), v.length(4));
const place = { row: count(), place: count() };

const MovesSchema = v.array(
  v.union([
    v.object({ card: CardSchema, ...place }),
    v.object({ turn: v.object(place) }),
    v.object({ redeal: v.literal(true) }),
  ]),
);

const SetupSchema = v.pipe(
  v.object({
    game: v.picklist(GAME_IDS),
    layout: v.array(CardSchema),
    options: v.object({ suits: v.nullable(v.string()), fill: FillSchema, redeals: RedealsSchema }),
    deal: v.optional(count(LAST_DEAL)),
    day: v.optional(DaySchema),
    grade: v.optional(GradeSchema),
  }),
  v.check(({ game, layout }) => isWholeDeck(deckOf(game), layout)),
  v.check(({ game, options: { suits } }) => suits === null || arrangementsOf(deckOf(game)).includes(suits)),
);

const table = {
  setup: SetupSchema,
  moves: MovesSchema,
  undone: MovesSchema,
  tries: v.array(v.object({ id: v.string(), heads: HeadsSchema, result: v.nullable(v.picklist(RESULTS)) })),
  tryId: v.nullable(v.string()),
  helped: v.boolean(),
  elapsed: count(),
  pencilled: HeadsSchema,
  proof: MovesSchema,
  updated: count(LAST_TIME),
  played: count(LAST_TIME),
};

/** The shape alone: enough to list a save. */
export const SaveSchema: v.GenericSchema<unknown, Save> = v.object({
  ...table,
  previous: v.nullable(v.object({ ...table, previous: v.null() })),
});

function replays(save: Save): boolean {
  try {
    resume(save);
    return save.previous === null || replays(save.previous);
  } catch {
    return false;
  }
}

/** The shape, and every move legal: enough to open it. */
export const PlayableSaveSchema: v.GenericSchema<unknown, Save> = v.pipe(SaveSchema, v.check(replays));

export const RecordSchema: v.GenericSchema<unknown, TryRecord> = v.object({
  id: v.string(),
  game: v.picklist(GAME_IDS),
  deal: count(),
  result: v.picklist(RESULTS),
  at: count(LAST_TIME),
  elapsed: count(),
  moves: count(),
  try: count(),
  helped: v.boolean(),
  origin: v.picklist(["numbered", "typed", "daily", "past-day"]),
  day: v.optional(DaySchema),
  setSuits: v.boolean(),
  fill: FillSchema,
  redeals: RedealsSchema,
});
