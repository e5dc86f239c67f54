import { optimize, type PluginConfig } from "svgo";

export const WIDTH = 204;
export const HEIGHT = 332;
export const PAPER = "#fbf6e9";

/** Inside an <img>, a media query measures the image and not the page. */
const HIDE_FINE_DETAIL = "<style>@media (max-width:43.9px){.fine{display:none}}</style>";

// svgo's default preset judges a shape by the paint that it inherits in place, which is wrong under <use>.
const MINIFY: PluginConfig[] = [
  "cleanupAttrs",
  "cleanupIds",
  "cleanupNumericValues",
  "convertColors",
  {
    name: "convertPathData",
    params: { floatPrecision: 2, applyTransforms: false, removeUseless: false, convertToZ: false },
  },
  "convertTransform",
  "removeEmptyContainers",
  "sortAttrs",
];

/** A finished card: the drawing on its paper, minified. */
export function face(markup: string): string {
  const style = /class="[^"]*\bfine\b/.test(markup) ? HIDE_FINE_DETAIL : "";
  const paper = `<rect width="${WIDTH}" height="${HEIGHT}" fill="${PAPER}"/>`;
  const root = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}">`;
  return optimize(`${root}${style}${paper}${markup}</svg>`, { plugins: MINIFY }).data;
}
