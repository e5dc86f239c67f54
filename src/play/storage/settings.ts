import * as v from "valibot";
import { FillSchema, GradeSchema, RedealsSchema } from "./schemas.ts";

export const LANGUAGES = ["it", "en"] as const;

/** Each setting has a default, so that a later release can add one without a new format version. */
export const SettingsSchema = v.object({
  /** Null follows the browser. */
  language: v.optional(v.nullable(v.picklist(LANGUAGES)), null),
  marks: v.optional(v.boolean(), true),
  quick: v.optional(v.boolean(), false),
  cornerValues: v.optional(v.boolean(), true),
  simpleCards: v.optional(v.boolean(), false),
  fourColours: v.optional(v.boolean(), false),
  /** Null is on, unless the system asks for reduced motion. */
  sound: v.optional(v.nullable(v.boolean()), null),
  clock: v.optional(v.boolean(), true),
  verdict: v.optional(v.boolean(), true),
  winnableOnly: v.optional(v.boolean(), true),
  grade: v.optional(v.nullable(GradeSchema), null),
  fill: v.optional(FillSchema, "right"),
  redeals: v.optional(RedealsSchema, 0),
  lessonsSeen: v.optional(v.array(v.string()), []),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});
