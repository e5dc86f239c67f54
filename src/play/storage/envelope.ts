import * as v from "valibot";
import { GameError } from "../../cards/error.ts";

/**
 * The format of all that is stored or exported. A change that an older save would not satisfy
 * needs a new version, a migration in `unwrap` and a new fixture in tests/fixtures.
 */
export const FORMAT_VERSION = 1;

const EnvelopeSchema = v.object({
  app: v.literal("rimpiattino"),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

export const wrap = (data: unknown): string =>
  JSON.stringify({ app: "rimpiattino", version: FORMAT_VERSION, data });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Loads the data whole or not at all. Throws a `GameError` coded `foreign`, `newer` or `damaged`. */
export function unwrap<T>(schema: v.GenericSchema<unknown, T>, text: string): T {
  const envelope = v.safeParse(EnvelopeSchema, parseJson(text));
  if (!envelope.success) {
    if (/"app":\s*"rimpiattino"/.test(text))
      throw new GameError("damaged", "The data is cut short or garbled.");
    throw new GameError("foreign", "This is not Rimpiattino's data.");
  }
  if (envelope.output.version > FORMAT_VERSION)
    throw new GameError("newer", "A newer release wrote this data.");
  const data = v.safeParse(schema, envelope.output.data, { abortEarly: true });
  if (!data.success)
    throw new GameError("damaged", `The data is damaged at ${v.getDotPath(data.issues[0]) ?? "its root"}.`);
  return data.output;
}
