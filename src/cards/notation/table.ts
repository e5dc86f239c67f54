import { type Card, cardOf, isWholeDeck, rankOf, suitOf } from "../card.ts";
import { ROWS } from "../place.ts";
import type { Part, Token } from "./scan.ts";
import type { LayoutWarning, Reading, Shape } from "./shape.ts";
import type { Mark } from "./words.ts";

/** Null is a gap. */
type Cell = Card | null;

/** The cells between two line ends, slashes or labels. */
interface Group {
  readonly part: Part;
  readonly cells: Cell[];
}

/** The marks to try as gaps, in turn: one text may use a kind of mark for gaps, and another between cards. */
const GAP_MARKS: Mark[][] = [["dash", "blank"], ["blank"], ["dash"], ["empty-field"]];

const isAce = (cell: Cell): cell is Card => cell !== null && rankOf(cell) === 1;
const cellsOf = (groups: readonly Group[]): Cell[] => groups.flatMap(({ cells }) => cells);
const sizesOf = (groups: readonly Group[]): number[] => groups.map(({ cells }) => cells.length);
const sameSizes = (a: readonly number[], b: readonly number[]): boolean => a.join() === b.join();

function groupsOf(tokens: readonly Token[], gaps: readonly string[], reserve: number): Group[] {
  const groups: Group[] = [];
  let part: Part = null;
  let line = 0;
  // A reserve may run over several lines, unless its label comes at the end of a row.
  let owed = 0;
  for (const token of tokens) {
    if (token.kind === "label") {
      part = token.part ?? (owed > 0 && line === 0 ? part : null);
      owed = part === "reserve" && token.line !== line ? reserve : 0;
      line = 0;
    } else if (token.kind === "break") line = 0;
    else if (token.kind === "card" || gaps.includes(token.kind)) {
      if (token.line !== line) groups.push({ part: owed > 0 ? "reserve" : part, cells: [] });
      groups[groups.length - 1].cells.push(token.kind === "card" ? token.card : null);
      [part, line] = [null, token.line];
      owed--;
    }
  }
  return groups;
}

/** The groups in reading order, where their labels or their sizes give another. */
function inOrder({ width, reserve }: Shape, groups: readonly Group[]): Group[] {
  let spare = groups.filter(({ part }) => part === "reserve");
  if (
    spare.length === 0 &&
    reserve !== width &&
    sameSizes(sizesOf(groups), [reserve, ...ROWS.map(() => width)])
  )
    spare = [groups[0]];
  if (cellsOf(spare).length !== reserve) return [...groups];
  const rows = groups.filter((group) => !spare.includes(group));
  const numbered = ROWS.flatMap((row) => rows.slice(0, ROWS.length).find(({ part }) => part === row) ?? []);
  if (numbered.length === ROWS.length) rows.splice(0, ROWS.length, ...numbered);
  return spare.length > 0 ? [...rows, { part: null, cells: cellsOf(spare) }] : rows;
}

function describe(sizes: readonly number[]): string {
  if (sizes.length === 1) return `one line of ${sizes[0]}`;
  if (new Set(sizes).size === 1) return `${sizes.length} lines of ${sizes[0]}`;
  return `lines of ${sizes.slice(0, -1).join(", ")} and ${sizes[sizes.length - 1]}`;
}

function otherShape(found: number[], expected: number[], hint = ""): LayoutWarning {
  const message = `The cards lie in ${describe(found)}, not in ${describe(expected)}${hint}. They were read in order.`;
  return { code: "other-shape", message, found, expected };
}

function endsOf(sizes: readonly number[]): number[] {
  let sum = 0;
  return sizes.map((size) => (sum += size));
}

/** A list, a few wrapped lines, or lines that end only where our rows do, are no table of another shape. */
function warningOf(groups: readonly Group[], width: number, reserve: number): LayoutWarning | null {
  const found = sizesOf(groups);
  const expected = [...ROWS.map(() => width), ...(reserve > 0 ? [reserve] : [])];
  if (sameSizes(found, expected)) return null;
  const isTable = found.length >= ROWS.length ? found.some((size) => size > 1) : found[0] === reserve;
  const isOurs = endsOf(found).every((end) => endsOf(expected).includes(end));
  const strayReserve = groups.some(({ part }) => part === "reserve");
  return strayReserve || (isTable && !isOurs) ? otherShape(found, expected) : null;
}

/** Four gaps, or one ace four times, take the aces in the order of their suits. */
function withAces({ deck }: Shape, cells: readonly Cell[]): Card[] | null {
  const holes = cells.filter((cell) => cell === null || isAce(cell));
  if (holes.length !== ROWS.length || new Set(holes).size > 1) return null;
  const aces = deck.suits.map((suit) => cardOf(1, suit));
  const layout = cells.map((cell) => (cell === holes[0] ? aces.shift() : cell));
  return isWholeDeck(deck, layout) ? [...layout] : null;
}

/** A deal with its aces lifted, or a position, whose rows have a head: all four aces, or none yet. */
function withGaps(shape: Shape, groups: readonly Group[]): Reading | null {
  const cells = cellsOf(groups);
  const width = shape.width + (cells.length > ROWS.length * shape.width ? 1 : 0);
  const isHead = (index: number) => width > shape.width && index % width === 0;
  const heads = cells.filter((_, index) => isHead(index));
  const suits = [...new Set(heads.filter(isAce).map(suitOf))].join("");
  if (suits.length < ROWS.length && heads.some((head) => head !== null)) return null;
  if (cells.length !== ROWS.length * width) return null;
  const layout = withAces(
    shape,
    cells.filter((_, index) => !isHead(index)),
  );
  return layout && { layout, suits: suits || null, warning: warningOf(groups, width, 0) };
}

/** The rows of a position that is written on one line, or none where the aces do not part it about evenly. */
function splitAtAces({ cells }: Group, width: number): Group[] {
  const starts = cells.flatMap((cell, index) => (index === 0 || isAce(cell) ? [index] : []));
  const rows = starts.map((start, row) => ({ part: null, cells: cells.slice(start, starts[row + 1]) }));
  return sizesOf(rows).every((size) => Math.abs(size - width) <= 1) ? rows : [];
}

/** Rows that each begin with an ace and hold a few gaps look like a position with a slip in it. */
function nearPosition({ width }: Shape, lines: readonly Group[]): LayoutWarning | null {
  const groups = lines.length === 1 ? splitAtAces(lines[0], width + 1) : lines;
  const gaps = cellsOf(groups).filter((cell) => cell === null).length;
  const isNear = groups.length === ROWS.length && groups.every(({ cells }) => isAce(cells[0]));
  if (!isNear || gaps === 0 || gaps >= 2 * ROWS.length) return null;
  const expected = ROWS.map(() => width + 1);
  return otherShape(sizesOf(groups), expected, ", as in a position with four gaps");
}

/** The layout that the tokens lay out, if they hold the whole deck once. */
export function tableOf(shape: Shape, tokens: readonly Token[]): Reading | null {
  const groupsWith = (gaps: Mark[]) => inOrder(shape, groupsOf(tokens, gaps, shape.reserve));
  const marked = GAP_MARKS.filter((marks) => tokens.some(({ kind }) => marks.includes(kind as Mark)));
  const tries = shape.hasGaps ? marked.map(groupsWith) : [];
  const groups = groupsWith([]);
  const gapped = shape.hasGaps && [...tries, groups].map((some) => withGaps(shape, some)).find(Boolean);
  if (gapped) return gapped;
  const layout = cellsOf(groups);
  if (!isWholeDeck(shape.deck, layout)) return null;
  const slip = tries.map((some) => nearPosition(shape, some)).find(Boolean);
  return { layout: [...layout], suits: null, warning: slip ?? warningOf(groups, shape.width, shape.reserve) };
}
