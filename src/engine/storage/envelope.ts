import * as v from "valibot";
import { GameError } from "../../cards/error.ts";
import { FORMAT_VERSION } from "./save.ts";

// The wrapping of a backup, and of each text that format 1 stored.

const EnvelopeSchema = v.object({
  app: v.literal("rimpiattino"),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

export const sealEnvelope = (data: unknown): string =>
  JSON.stringify({ app: "rimpiattino", version: FORMAT_VERSION, data });

/** A backup is 9 deep. Its densest part, a list of redeals, opens a bracket every 16 characters. */
const DEEPEST = 32;
const CHARACTERS_A_BRACKET = 12;
const SPARE_BRACKETS = 1000;

/** Millions of brackets would cost `JSON.parse` seconds and a gigabyte. No data of ours has so many. */
function isOvergrown(text: string): boolean {
  let depth = 0;
  let opened = 0;
  let isQuoted = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') isQuoted = !isQuoted;
    else if (isQuoted) index += Number(character === "\\");
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") {
      if (++depth > DEEPEST || ++opened > SPARE_BRACKETS + index / CHARACTERS_A_BRACKET) return true;
    }
  }
  return false;
}

function parseJson(text: string): unknown {
  try {
    return isOvergrown(text) ? null : JSON.parse(text);
  } catch {
    return null;
  }
}

/** Throws a `GameError` coded `foreign`, `newer` or `damaged`. */
export function openEnvelope(text: string): { version: number; data: unknown } {
  if (!/"app"\s*:\s*"rimpiattino"/.test(text))
    throw new GameError("foreign", "This is not Rimpiattino's data.");
  const envelope = v.safeParse(EnvelopeSchema, parseJson(text));
  if (!envelope.success) throw new GameError("damaged", "The data is cut short or garbled.");
  if (envelope.output.version > FORMAT_VERSION)
    throw new GameError("newer", "A newer release wrote this data.");
  return envelope.output;
}
