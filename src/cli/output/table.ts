import { type Card, cardOf } from "../../cards/card.ts";
import { ROWS } from "../../cards/place.ts";
import type { Heads } from "../../cards/suits.ts";
import type { Game } from "../../library/games.ts";
import { rowsOf } from "../../library/layout.ts";
import { faint, paintCard } from "./style.ts";

const LABEL_WIDTH = "Reserve".length;

/** The cards under their place numbers. Null is a gap. With `heads`, each row starts with its ace. */
export function drawTable(game: Game, cells: readonly (Card | null)[], heads?: Heads): string {
  const drawCell = (cell: Card | null) => (cell ? paintCard(game, cell) : faint("  ·"));
  const rows = rowsOf(game, cells);
  const places = rows[0].map((_, index) => String(index + 1).padStart(3));
  const lines = rows.map((row, index) => {
    const label = index < ROWS.length ? `Row ${index + 1}` : "Reserve";
    const suit = heads?.[index];
    const ace = heads ? [drawCell(suit ? cardOf(1, suit) : null), faint("│")] : [];
    return [faint(label.padEnd(LABEL_WIDTH)), ...ace, ...row.map(drawCell)].join(" ");
  });
  const header = ["Place".padEnd(LABEL_WIDTH), ...(heads ? ["ace  "] : []), ...places];
  return [faint(header.join(" ")), ...lines].join("\n");
}
