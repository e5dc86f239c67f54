import type { TrayShape } from "../../engine/board.ts";

// How large the cards can be in the room that the page leaves them. Lengths are CSS pixels.

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The size of a place. */
export interface Fit extends Size {
  /** Between the top of the place and the top of its card, and between their sides. */
  readonly inset: Size;
}

export interface Shape {
  /** The cards of a row, its head included if that is one. */
  readonly length: number;
  /** Each row starts with a suit's sign, and the values stand over the columns. */
  readonly hasSigns: boolean;
  readonly isUpright: boolean;
  /** Small cards of this deck show no drawing, so they may take any proportion. */
  readonly stretches: boolean;
}

const RATIO = 83 / 51;
const ROWS = 4;
const EDGE = 2;
const LARGEST_IN_TRAY = 150;

/** Under this width a drawing drops its fine detail, or gives way to a compact face. */
const SMALLEST_DRAWING = 44;

/** Zoom can make a page narrower than any phone. Margins then shrink with it, and so keep their size to the eye. */
const scaleOf = (room: Size): number => (room.width < 240 ? room.width / 360 : 1);

const marginOf = (width: number): number => Math.max(Math.min(1, width / 28), Math.round(width * 0.035));

export const cardSize = ({ width, height, inset }: Fit): Size => ({
  width: width - 2 * inset.width,
  height: height - 2 * inset.height,
});

/** The room for the signs and the values. A sign may be a button. */
export const signsOf = (room: Size): Size => ({
  width: Math.max(Math.round(24 * scaleOf(room)), Math.round(room.width * 0.04)),
  height: Math.max(Math.round(18 * scaleOf(room)), Math.round(room.width * 0.028)),
});

function standing(width: number, height = width * RATIO): Fit {
  const margin = marginOf(width);
  return { width, height, inset: { width: margin, height: (height - (width - 2 * margin) * RATIO) / 2 } };
}

function inColumns(room: Size, length: number): Fit {
  const width = (room.width - 4 * EDGE * scaleOf(room)) / ROWS;
  const height = Math.min(room.height / length, width / RATIO);
  return {
    width: Math.min(width, height * 3),
    height,
    inset: { width: 4 * scaleOf(room), height: scaleOf(room) },
  };
}

export function fitTableau(room: Size, { length, hasSigns, isUpright, stretches }: Shape): Fit {
  if (isUpright) return inColumns(room, length);
  const signs = hasSigns ? signsOf(room) : { width: EDGE, height: 0 };
  const widest = (room.width - signs.width - EDGE * scaleOf(room)) / length;
  const tallest = (room.height - signs.height) / ROWS;
  const width = Math.min(widest, tallest / RATIO);
  if (stretches && width - 2 * marginOf(width) < SMALLEST_DRAWING) {
    const compact = Math.min(widest, tallest * 0.85, SMALLEST_DRAWING + 1);
    return { width: compact, height: Math.min(tallest, compact * 2.2), inset: { width: 1, height: 3 } };
  }
  // Where the width sets the size, the rows use the spare height to stand apart.
  return standing(width, Math.min(tallest, width * RATIO * 1.2));
}

/** In one line, two by two or in one column. */
export const plainShapes = (count: number): TrayShape[] =>
  [count, 2, 1].map((columns) => [columns, Math.ceil(count / columns)]);

/** In whichever shape gives the largest cards. */
export function fitTray(room: Size, shapes: readonly TrayShape[]): Fit & { shape: TrayShape } {
  const widthIn = ([columns, lines]: TrayShape): number =>
    Math.min(room.width / columns, room.height / lines / RATIO, LARGEST_IN_TRAY);
  const [shape] = [...shapes].sort((a, b) => widthIn(b) - widthIn(a));
  return { ...standing(widthIn(shape)), shape };
}
