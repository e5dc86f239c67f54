import type { Drawings } from "./drawings.ts";
import { courtFigure } from "./french-courts.ts";
import { pips } from "./french-pips.ts";

const SIGNS: Record<string, string> = { C: "fiori", D: "quadri", H: "cuori", S: "picche" };

/** The markup of a French card. Its suit signs take `currentColor`, which the app sets. */
export function frenchCard(drawings: Drawings, rank: number, suit: string): string {
  if (rank === 1) return drawings.markup(`french/1${suit}.svg`);
  // #pip is centred on 0,0 and is 100 units high.
  const sign = drawings.markup(`signs/${SIGNS[suit]}.svg`);
  const pip = `<defs><g id="pip" fill="currentColor" transform="translate(-50 -50)">${sign}</g></defs>`;
  if (rank <= 10) return pip + pips(rank);
  const cornerPip = `<use href="#pip" transform="translate(178 286) rotate(180) scale(.46)"/>`;
  return pip + courtFigure(rank, suit) + drawings.markup("french/court-frame.svg") + cornerPip;
}
