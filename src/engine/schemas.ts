import * as v from "valibot";
import type { Card, Deck } from "../cards/card.ts";
import { ROWS } from "../cards/place.ts";
import type { Heads } from "../cards/suits.ts";

// The parts that the schemas of moves and saves are made of.

export const count = (most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

/** Of a player or a group. */
export const IdSchema = v.pipe(count(2 ** 32 - 1), v.minValue(1));

export const CardSchema = v.custom<Card>(
  (value) => typeof value === "string" && /^\d\d?[BCDHS]$/.test(value),
);
export const SuitSchema = v.picklist(["B", "C", "D", "H", "S"]);
export const PlaceSchema = v.object({ row: count(), place: count() });
export const PlacementSchema = v.object({ card: CardSchema, ...PlaceSchema.entries });

export const headsSchema = (deck: Deck): v.GenericSchema<unknown, Heads> =>
  v.pipe(
    v.array(v.nullable(v.picklist(deck.suits))),
    v.length(ROWS.length),
    v.check((heads) => heads.every((suit, row) => suit === null || heads.indexOf(suit) === row)),
  );
