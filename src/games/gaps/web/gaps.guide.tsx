import type { Game } from "../../../engine/game.ts";
import type { Guide } from "../../../kit/guide.ts";
import type { Table } from "../../../kit/table.ts";
import type { GapsId } from "../deals.ts";
import { GUIDE_TEXTS } from "./guide/texts/index.ts";

export const prepare = (table: Table): Promise<unknown> => table.i18n.loadTexts(GUIDE_TEXTS);

export default function guide({ i18n }: Table, { id }: Game): Guide {
  return i18n.textsOf(GUIDE_TEXTS)[id as GapsId];
}
