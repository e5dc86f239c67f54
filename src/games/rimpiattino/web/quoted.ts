import type { Table } from "../../../kit/table.ts";
import { quotedShares } from "../figures.ts";

export type Quoted = Readonly<Record<keyof ReturnType<typeof quotedShares>, string>>;

/** The game's figures, as the language on screen writes them. */
export const quoted = ({ i18n }: Table): Quoted =>
  Object.fromEntries(
    Object.entries(quotedShares()).map(([name, share]) => [name, i18n.texts.value.percent(share)]),
  ) as Quoted;
