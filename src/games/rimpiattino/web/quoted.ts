import type { Table } from "../../../web/state/table.ts";
import { quotedShares } from "../figures.ts";

export type Quoted = Readonly<Record<keyof ReturnType<typeof quotedShares>, string>>;

/** The game's figures, as the language on screen writes them. */
export const quoted = ({ texts }: Table): Quoted =>
  Object.fromEntries(
    Object.entries(quotedShares()).map(([name, share]) => [name, texts.value.percent(share)]),
  ) as Quoted;
