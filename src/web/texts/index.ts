import type { Language } from "../../cards/notation/names.ts";
import type { Setup } from "../../engine/setup.ts";
import type italian from "./table.it.ts";

/** Texts that load together, one language at a time. The Italian ones give the shape, and the English are held to it. */
export type Bundle<T> = Readonly<Record<Language, () => Promise<{ default: T }>>>;

export type Texts = typeof italian;

export const TEXTS: Bundle<Texts> = { it: () => import("./table.it.ts"), en: () => import("./table.en.ts") };

/** A message that is worded when it is shown, so that it follows a change of language. */
export type Wording = () => string;

export function dealName(t: Texts, { game, deal, day, stage }: Setup): string {
  if (day) return t.day(day);
  return stage ? t.stage(stage, game) : deal ? t.dealNumber(deal) : t.typedDeal;
}
