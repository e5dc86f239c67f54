import { readGrid } from "../cards/notation/grid.ts";
import { scan } from "../cards/notation/lines.ts";
import type { Reading } from "../cards/notation/shape.ts";
import { splitLines } from "../cards/notation/tokens.ts";
import type { Board, Cell } from "./board.ts";
import type { Game, Options } from "./game.ts";
import { entriesOf, rulesKey, type Setup, withOptions } from "./setup.ts";

/** The setup of a link's `layout`, which holds only cards and gaps, and so needs little of the reader. */
export const linkedLayout = (game: Game, text: string, options: Options): Setup =>
  typedSetup(game, readGrid(game, scan(game, splitLines(text))), options);

/** Under `usual`, unless the text named its rules. */
export function typedSetup(game: Game, reading: Reading, usual: Options): Setup {
  const suits = usual.suits ?? reading.suits;
  const options = { ...(reading.rules ? game.settle(reading.rules) : usual), suits };
  // With gaps, a layout and its suits are a position, so a restart and a shared link keep them.
  const given = (game.hasGaps && suits) || undefined;
  return withOptions({ game, layout: reading.layout, options, given }, {});
}

/**
 * The cards on the board, as a text that reads back under `usual`. Empty while any is face down.
 * With `isUpright`, a position stands in columns, as the phone shows it.
 */
export function printTyped(
  { game, options }: Setup,
  board: Board,
  usual: Options,
  isUpright: boolean,
): string {
  if (board.rows.flat().some(({ look }) => look === "down")) return "";
  const hasAces = board.rows.every(([first]) => first.at.place === 0 && first.card);
  const rows = board.rows.map((row) => row.filter(({ at }) => hasAces || at.place > 0));
  const columns = rows[0].map((_, place) => rows.map((row) => row[place]));
  const lines = hasAces && isUpright ? columns : [...rows, ...(game.reserve > 0 ? [board.tray] : [])];
  const printLine = (cells: readonly Cell[]) => cells.map(({ card }) => (card ?? "--").padStart(3)).join(" ");
  const rules = entriesOf(options).flatMap(([name, value]) => (name === "suits" ? [] : `${name} ${value}`));
  const title = rulesKey(game, options) === rulesKey(game, usual) ? [] : [rules.join(", ")];
  return [...title, ...lines.map(printLine)].join("\n");
}

/** The number in "123", "n. 123", "N° 123" and the like, in range or not. Null for any other text. */
export function readDealText(text: string): number | null {
  const name = /^(?:deal|game|partita|smazzata)?\s*(?:numero|number|num|n[or]?|№|#)?[\s.:°º]*/i;
  const figures = text.trim().replace(name, "").replace(/\.$/, "");
  return /^(?:\d+|\d{1,3}(?:[.,'\s]\d{3})+)$/.test(figures) ? Number(figures.replace(/\D/g, "")) : null;
}
