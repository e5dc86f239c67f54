import type { ReadonlySignal } from "@preact/signals";
import type { Language } from "../../cards/language.ts";
import type { Setup } from "../../engine/setup.ts";
import type italian from "./common.it.ts";

/** Texts that load together: a glob of one file a language, `NAME.it.ts`. The Italian file gives the others their type. */
export type Bundle<T> = Readonly<Record<string, () => Promise<T>>>;

export type Texts = typeof italian;

export const TEXTS = import.meta.glob<Texts>("./common.*.ts", { import: "default" });

/** The texts, in the language on screen. */
export interface I18n {
  readonly language: ReadonlySignal<Language>;
  /** Those that every game shares. */
  readonly texts: ReadonlySignal<Texts>;
  loadTexts(...bundles: readonly Bundle<unknown>[]): Promise<unknown>;
  /** Of a bundle that `loadTexts` has loaded. */
  textsOf<T>(bundle: Bundle<T>): T;
}

/** A message that is worded when it is shown, so that it follows a change of language. */
export type Wording = () => string;

export function dealName(t: Texts, { game, deal, day, stage }: Setup): string {
  if (day) return t.day(day);
  return stage ? t.stage(stage, game) : deal ? t.dealNumber(deal) : t.typedDeal;
}
