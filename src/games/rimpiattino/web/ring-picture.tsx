import type { JSX } from "preact";
import { cardOf, NEAPOLITAN } from "../../../cards/card.ts";
import { useTable } from "../../../kit/context.ts";
import { Face } from "../../../kit/cards/face.tsx";
import type { Section } from "../../../kit/texts/prose.ts";
import { ABOUT_TEXTS } from "./texts/index.ts";
import "./ring-picture.css";

/** The values in the first places of the row of cups. */
const ROW = [1, 4, 3, 5, 2];

// In the drawing's units a place is 100 wide.
const HEIGHT = 62;

/** From above a card to above its own place: the further it goes, the higher. */
function arrow(from: number, to: number): string {
  const span = Math.abs(to - from);
  // The long way back runs outside the others.
  const inset = to > from ? 12 : 22;
  const [start, end] = [from * 100 - 50 + inset, to * 100 - 50 - inset];
  const top = HEIGHT - 16 - span * 20;
  return `M${start} ${HEIGHT}C${start} ${top} ${end} ${top} ${end} ${HEIGHT - 2}m-7 -11l7 11l7 -11`;
}

function RingPicture(): JSX.Element {
  return (
    <figure class="ring-picture">
      <svg viewBox={`0 0 ${ROW.length * 100} ${HEIGHT}`} aria-hidden="true">
        {ROW.map((rank, index) => rank !== index + 1 && <path key={rank} d={arrow(index + 1, rank)} />)}
      </svg>
      <div aria-hidden="true">
        {ROW.map((rank, index) => (
          <div key={rank}>
            <span class={rank === index + 1 ? "at-home" : "in-ring"}>
              <Face deck={NEAPOLITAN} card={cardOf(rank, "C")} compact={false} />
            </span>
            {index + 1}
          </div>
        ))}
      </div>
      <figcaption>{useTable().i18n.textsOf(ABOUT_TEXTS).ringPicture}</figcaption>
    </figure>
  );
}

export const withRingPicture = (sections: readonly Section[], after: number): Section[] =>
  sections.map((section, index) => (index === after ? { ...section, Picture: RingPicture } : section));
