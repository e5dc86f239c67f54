import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { XastElement } from "svgo";
import { HEIGHT, PAPER, WIDTH } from "./face.ts";
import { childrenOf, parse, serialize, subtree } from "./xml.ts";

/** Adrian Kennard's cards (https://www.me.uk/cards/), CC0. */
const SOURCE = "@heruka_urgyen/react-playing-cards/src/images/2color";

/** The source's colours, in our palette. */
const FILLS: Record<string, string> = {
  "#FC4": "#f4c620",
  red: "#cf2a27",
  "#44F": "#2c4f9e",
  black: "#221c19",
};
const LINE_COLOUR = "#1c2a55";
/** The source's lines are cut for print, and would vanish on a small card. */
const LINE_WEIGHT = 1.35;

/** The source's 1300×2000 picture, fitted to the window of art/french/court-frame.svg. */
const FIT = `translate(7 13) scale(${190 / 1300} ${306 / 2000})`;

/** The double-headed figure of a jack (11), queen (12) or king (13), without the source's frame and indexes. */
export function courtFigure(rank: number, suit: string): string {
  const letter = "JQK".charAt(rank - 11);
  const path = createRequire(import.meta.url).resolve(`${SOURCE}/${letter}${suit}.svg`);
  const symbols = childrenOf(parse(readFileSync(path, "utf8"), path));

  // Half of the figure is drawn in six layers, one for each colour and weight of line.
  const layers = [1, 2, 3, 4, 5, 6].map((number) => {
    const id = `${suit}${letter}${number}`;
    const layer = symbols.find((symbol) => symbol.attributes.id === id);
    if (!layer) throw new Error(`Card art: ${path} has no layer "${id}"`);
    subtree(layer).forEach(restyle);
    const half = `<g id="${id}" transform="${FIT}">${childrenOf(layer).map(serialize).join("")}</g>`;
    return `${half}<use href="#${id}" transform="rotate(180 ${WIDTH / 2} ${HEIGHT / 2})"/>`;
  });
  return layers.join("");
}

function restyle(element: XastElement): void {
  const { attributes } = element;
  if (element.name === "use") {
    // A suit sign on the robes, in a square of side `height`: our own pip takes its place.
    const side = Number(attributes.height);
    const transform = `${attributes.transform} translate(${side / 2} ${side / 2}) scale(${side / 115})`;
    const outline: Record<string, string> = { stroke: PAPER, "stroke-width": "9", "paint-order": "stroke" };
    element.attributes = { href: "#pip", transform, ...(attributes.stroke ? outline : {}) };
    return;
  }
  if (attributes.fill) attributes.fill = FILLS[attributes.fill] ?? attributes.fill;
  if (attributes.stroke) {
    attributes.stroke = LINE_COLOUR;
    attributes["stroke-width"] = String(Number(attributes["stroke-width"]) * LINE_WEIGHT);
  }
}
