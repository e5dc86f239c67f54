import { HEIGHT, WIDTH } from "./face.ts";

/** The rows of the two side columns and of the middle one, from -1 (top) to 1 (bottom). */
const LAYOUTS: Record<number, { sides: number[]; middle: number[] }> = {
  2: { sides: [], middle: [-0.85, 0.85] },
  3: { sides: [], middle: [-1, 0, 1] },
  4: { sides: [-1, 1], middle: [] },
  5: { sides: [-1, 1], middle: [0] },
  6: { sides: [-1, 0, 1], middle: [] },
  7: { sides: [-1, 0, 1], middle: [-0.5] },
  8: { sides: [-1, 0, 1], middle: [-0.5, 0.5] },
  9: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [0] },
  10: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [-2 / 3, 2 / 3] },
};

/** The pips of a card from 2 to 10, clear of the corner index. Those in the lower half are upside down. */
export function pips(rank: number): string {
  const layout = LAYOUTS[rank];
  if (!layout) throw new Error(`No pip layout for rank ${rank}`);
  const scale = rank <= 3 ? 0.76 : rank <= 8 ? 0.52 : 0.46;
  const reach = rank <= 3 ? 100 : rank <= 8 ? 112 : 123;
  const spread = rank <= 8 ? 33 : 36;
  const pip = (column: number, row: number) => {
    const place = `translate(${WIDTH / 2 + column * spread} ${HEIGHT / 2 + row * reach})`;
    return `<use href="#pip" transform="${place} scale(${row > 0 ? -scale : scale})"/>`;
  };
  return [
    ...layout.sides.flatMap((row) => [pip(-1, row), pip(1, row)]),
    ...layout.middle.map((row) => pip(0, row)),
  ].join("");
}
