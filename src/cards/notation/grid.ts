import { isWholeDeck } from "../card.ts";
import { ROWS } from "../place.ts";
import { junkIn, otherShape, unclearPosition, wrongCards } from "./faults.ts";
import { GAPS, isAce, kindsOfMark, mayBeGaps, readGaps } from "./gaps.ts";
import { bodyOf, type Line } from "./lines.ts";
import { type Row, rowsOf } from "./rows.ts";
import type { Reading, Shape } from "./shape.ts";
import type { Token } from "./tokens.ts";

/** A paragraph is never wrapped at fewer columns than this. */
const NARROWEST = 30;

const cellsOf = (grid: readonly Row[]): Token[] => grid.flatMap(({ items }) => items);
const cardsIn = (grid: readonly Row[]) => cellsOf(grid).map(({ card }) => card);

/** The rows with nothing in them but their cells: the cards, and these marks as gaps. */
const gridOf = (rows: readonly Row[], gaps: readonly Token[]): Row[] =>
  rows
    .map((row) => ({ ...row, items: row.items.filter((item) => item.card || gaps.includes(item)) }))
    .filter(({ items }) => items.length > 0);

/** An upright phone shows a position as four columns under their aces. */
function turnedIfUpright({ width }: Shape, grid: Row[]): Row[] {
  const isUpright = grid.length === width + 1 && grid.every(({ items }) => items.length === ROWS.length);
  if (!isUpright || !grid[0].items.every(({ card }) => isAce(card))) return grid;
  return ROWS.map((row) => ({ line: grid[0].line, items: grid.map(({ items }) => items[row - 1]) }));
}

/** Whether each line ends just where the next word would not have fitted, and none has a label. */
function isWrapped(body: readonly Line[]): boolean {
  const texts = body.map(({ text }) => text.trim());
  const widest = texts.reduce((most, { length }) => Math.max(most, length), 0);
  const wouldFit = (text: string, above: number) => `${texts[above]} ${text.split(" ")[0]}`.length <= widest;
  const isLabelled = body.slice(1).some(({ items }) => ["label", "index"].includes(items[0]?.kind));
  return widest >= NARROWEST && !isLabelled && !texts.slice(1).some(wouldFit);
}

/** Throws unless the lines end where rows of `width` do, or look like no rows at all and so are meant in order. */
function checkShape(grid: readonly Row[], width: number, reserve: number, body: readonly Line[]): void {
  const labelled = cellsOf(grid.filter(({ part }) => part === "reserve")).length;
  const sizes = grid.filter(({ part }) => part !== "reserve").map(({ items }) => items.length);
  let end = 0;
  const uneven = sizes.findIndex((size) => (end += size) % width > 0 && end < ROWS.length * width);
  const areEqual = new Set(sizes).size === 1;
  const areNearRows = sizes.slice(0, ROWS.length).every((size) => Math.abs(size - width) <= 1);
  // Under "hand:" and "tableau:", a list is two lists, in an order that nothing tells.
  const isParted =
    labelled === 0 && body.slice(1).some(({ cards, text }) => cards === 0 && /:\s*$/.test(text));
  const isList = areEqual && sizes[0] === 1 && !isParted;
  const isParagraph =
    sizes.length < ROWS.length ? sizes[0] !== reserve : !areEqual && !areNearRows && isWrapped(body);
  const isClear = uneven < 0 || isList || isParagraph;
  if (!isClear || ![0, reserve].includes(labelled)) throw otherShape(grid, width, reserve, grid[uneven]);
}

/** A header that numbers the places and has no column for the aces, as we print it above a deal. */
const numbersPlaces = ({ width }: Shape, title?: Line): boolean =>
  new RegExp(`^\\W*(?:place)?\\W*1(?:\\W+\\d+){${width - 1}}\\W*$`, "i").test(title?.text ?? "");

/** The layout that the lines hold, with its suits if they are a position. Throws a `LayoutError`. */
export function readGrid(shape: Shape, lines: readonly Line[], isTitle?: (text: string) => boolean): Reading {
  const { deck, width, reserve, hasGaps } = shape;
  const { body, title } = bodyOf(lines);
  const rows = rowsOf(shape, body);
  const marks = kindsOfMark(rows);
  const fours = marks.filter(({ length }) => length === GAPS);
  const gapCount = (fours[0] ?? marks[0])?.length ?? 0;
  const junk = junkIn(body, isTitle);
  if (junk) throw wrongCards(shape, { body, title }, gapCount, junk);

  // The gaps are a kind of mark that comes four times, or no mark at all where an ace stands for them.
  const withGaps = (hasGaps ? [...fours, []] : []).flatMap((gaps) => {
    const grid = turnedIfUpright(shape, gridOf(rows, gaps));
    const reading = readGaps(shape, cardsIn(grid));
    return reading ? { grid, reading } : [];
  });
  const fitting = withGaps.filter(
    ({ grid }) => withGaps.length === 1 || grid.every(({ items }) => items.length === width),
  );
  if (fitting.length === 1) {
    const [{ grid, reading }] = fitting;
    checkShape(grid, reading.suits ? width + 1 : width, reserve, body);
    return reading;
  }

  const grid = gridOf(rows, []);
  const layout = cardsIn(grid);
  if (!isWholeDeck(deck, layout))
    throw wrongCards(shape, { body, title }, withGaps.length * GAPS || gapCount);
  const stray = marks.find((kind) => kind.length < 2 * GAPS && mayBeGaps(shape, cellsOf(gridOf(rows, kind))));
  if (stray) throw hasGaps ? unclearPosition(stray.length) : wrongCards(shape, { body, title }, 0, stray[0]);
  const acesLead = grid.length === ROWS.length && grid.every(({ items }) => isAce(items[0].card));
  if (hasGaps && acesLead && !numbersPlaces(shape, title)) throw unclearPosition(0);
  checkShape(grid, width, reserve, body);
  return { layout: [...layout], suits: null };
}
