import type { Card } from "../../../cards/card.ts";
import type { Table } from "../../../kit/table.ts";
import type { Bundle } from "../../../kit/texts/index.ts";
import type { GapsRules } from "../game.ts";
import type { GapsMove, GapsState } from "../rules.ts";
import type { Oriented } from "./texts/directions.ts";

export type GapsTable = Table<GapsState, GapsMove, GapsRules>;

/** A loaded bundle's texts, for the rows as they lie on the screen now. */
export const wordsOf = <T>({ i18n, isUpright }: Table, bundle: Bundle<Oriented<T>>): T =>
  i18n.textsOf(bundle)[isUpright.value ? "columns" : "rows"];

/** A card's name with its article. */
export const theCard = ({ i18n, game }: Table, card: Card): string =>
  i18n.texts.value.theCard(game.value.deck, card);
