import * as v from "valibot";
import { NEAPOLITAN } from "../../cards/card.ts";
import { arrangementsOf } from "../../cards/suits.ts";
import type { Options } from "../../engine/game.ts";
import type { SettingsOf } from "../../engine/settings.ts";

/** The ways of the house. They change no odds, so they are the player's settings and no options of a deal. */
export const WAYS = {
  pile: v.optional(v.boolean(), false),
  setsSuits: v.optional(v.boolean(), false),
  suitOrder: v.optional(v.picklist(arrangementsOf(NEAPOLITAN)), "DCSB"),
};

export type Ways = SettingsOf<typeof WAYS>;

export const waysOf = (settings: Readonly<Record<string, unknown>>): Ways => settings as Ways;

export function chosenOptions(settings: Readonly<Record<string, unknown>>): Options {
  const { setsSuits, suitOrder } = waysOf(settings);
  return { suits: setsSuits ? suitOrder : null };
}
