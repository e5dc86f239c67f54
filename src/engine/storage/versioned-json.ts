import * as v from "valibot";
import { GameError } from "../../cards/error.ts";
import { FORMAT_VERSION } from "./format.ts";

// JSON that names its app and the version of its format, as a backup does.

const VersionedSchema = v.object({
  app: v.literal("rimpiattino"),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

export const printVersioned = (data: unknown): string =>
  JSON.stringify({ app: "rimpiattino", version: FORMAT_VERSION, data });

const DEEPEST = 32;

/** In our data a comma comes with at least 4 characters and an opening bracket with 8 more, on average. */
const COMMA = 4;
const BRACKET = 8;
const SLACK = 10_000;

/** Tens of millions of tiny values would cost `JSON.parse` seconds and a gigabyte. */
function isFlood(text: string): boolean {
  let depth = 0;
  let weight = 0;
  let isQuoted = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') isQuoted = !isQuoted;
    else if (isQuoted) index += Number(character === "\\");
    else if (character === ",") weight += COMMA;
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") [depth, weight] = [depth + 1, weight + BRACKET];
    if (depth > DEEPEST || weight > index + SLACK) return true;
  }
  return false;
}

function parseJson(text: string): unknown {
  try {
    return isFlood(text) ? null : JSON.parse(text);
  } catch {
    return null;
  }
}

/** Throws a `GameError` coded `foreign`, `newer` or `damaged`. */
export function parseVersioned(text: string): { version: number; data: unknown } {
  if (!/"app"\s*:\s*"rimpiattino"/.test(text))
    throw new GameError("foreign", "This is not Rimpiattino's data.");
  const parsed = v.safeParse(VersionedSchema, parseJson(text));
  if (!parsed.success) throw new GameError("damaged", "The data is cut short or garbled.");
  if (parsed.output.version > FORMAT_VERSION)
    throw new GameError("newer", "A newer release wrote this data.");
  return parsed.output;
}
