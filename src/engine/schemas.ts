import * as v from "valibot";
import type { Card } from "../cards/card.ts";

// The parts that the schemas of moves and saves are made of.

export const count = (most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

export const CardSchema = v.custom<Card>(
  (value) => typeof value === "string" && /^\d\d?[BCDHS]$/.test(value),
);
export const SuitSchema = v.picklist(["B", "C", "D", "H", "S"]);
export const PlaceSchema = v.object({ row: count(), place: count() });
export const PlacementSchema = v.object({ card: CardSchema, ...PlaceSchema.entries });
