import { cardOf } from "../../../cards/card.ts";
import type { Game } from "../../../engine/game.ts";
import type { Guide } from "../../../kit/guide.ts";
import type { Table } from "../../../kit/table.ts";
import { GUIDE_TEXTS } from "./guide/texts/index.ts";
import { quoted } from "./quoted.ts";

export const prepare = (table: Table): Promise<unknown> => table.i18n.loadTexts(GUIDE_TEXTS);

export default function guide(table: Table, { deck }: Game): Guide {
  return {
    ...table.i18n.textsOf(GUIDE_TEXTS).rimpiattino(quoted(table)),
    emblem: deck.suits.map((suit) => cardOf(deck.ranks, suit)),
  };
}
