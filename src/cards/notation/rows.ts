import type { Line } from "./lines.ts";
import type { Shape } from "./shape.ts";
import type { Part, Token } from "./tokens.ts";

/** The cards, marks and separators between two line ends or labels. */
export interface Row {
  readonly line: number;
  readonly part?: Part;
  readonly items: Token[];
}

export const cardCount = ({ items }: Row): number => items.filter(({ card }) => card).length;

/** A row a line. A label starts another; one that ends its line holds for the lines below it. */
function groupByLabels({ reserve }: Shape, lines: readonly Line[]): Row[] {
  const rows: Row[] = [];
  let heading: Row | undefined;
  for (const { line, items } of lines) {
    if (heading?.part === "reserve" && cardCount(heading) >= reserve) heading = undefined;
    let row = heading;
    for (const item of items) {
      const { part } = item;
      if (part) heading = undefined;
      if (!row || part || (item.kind === "label" && !heading)) rows.push((row = { line, part, items: [] }));
      if (item.card || item.kind === "mark" || item.kind === "separator") row.items.push(item);
    }
    if (row?.part && row.items.length === 0) heading = row;
  }
  return rows;
}

/** A long line is several rows where slashes part it, or where any other sign parts it evenly. */
function splitLongRow({ width }: Shape, row: Row): Row[] {
  if (cardCount(row) <= width + 1) return [row];
  for (const sign of ["/", "]", "|", ";", ",", "-"]) {
    const pieces: Row[] = [{ ...row, items: [] }];
    for (const item of row.items) {
      pieces[pieces.length - 1].items.push(item);
      if (item.text === sign) pieces.push({ ...row, items: [] });
    }
    const sizes = pieces.map(cardCount).filter((size) => size > 0);
    const isEven = sizes.filter((size) => size !== sizes[1]).length <= 1 && sizes[1] > 2;
    if (sizes.length >= 4 && (isEven || sign === "/")) return pieces;
  }
  return [row];
}

/** The rows in reading order: numbered ones by their numbers, and the reserve last. */
export function rowsOf(shape: Shape, lines: readonly Line[]): Row[] {
  const { width, reserve } = shape;
  const rows = groupByLabels(shape, lines).flatMap((row) => splitLongRow(shape, row));
  const filled = rows.filter((row) => cardCount(row) > 0);
  const opensWithReserve =
    reserve !== width &&
    filled.map(cardCount).join() === [reserve, width, width, width, width].join() &&
    !filled.some(({ part }) => part === "reserve");
  const isReserve = (row: Row) =>
    row.part === "reserve" || (opensWithReserve && !row.part && row === filled[0]);
  const isNumbered = ({ part }: Row) => typeof part === "number";
  const numbered = rows.filter(isNumbered).sort((a, b) => Number(a.part) - Number(b.part));
  return [
    ...rows.filter((row) => !isReserve(row)).map((row) => (isNumbered(row) ? numbered.shift()! : row)),
    ...rows.filter(isReserve),
  ];
}
