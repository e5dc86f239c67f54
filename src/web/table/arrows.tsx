import type { JSX } from "preact";
import { type Place, samePlace } from "../../cards/place.ts";
import { isSign } from "../../engine/board.ts";
import { useTable } from "../parts/context.ts";

// The drawing's units are those of a card, so it needs no measuring.
const CARD = { width: 51, height: 83 };
const HEAD = 12;
const COLOURS = ["#ffd84d", "#7fd8ff", "#ff9db5", "#b8f28a"];

/** Bent to one side, so that the two arrows of a ring of two do not coincide. */
function arrow(from: Place, to: Place): string {
  const [a, b] = [from, to].map(({ row, place }) => ({
    x: (place - 0.5) * CARD.width,
    y: (row - 0.45) * CARD.height,
  }));
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const bend = Math.min(0.3, 36 / length);
  const control = { x: (a.x + b.x) / 2 + (b.y - a.y) * bend, y: (a.y + b.y) / 2 - (b.x - a.x) * bend };
  const angle = Math.atan2(control.y - b.y, control.x - b.x);
  const point = (distance: number, turn = 0): string =>
    `${b.x + Math.cos(angle) * 8 + Math.cos(angle + turn) * distance},${b.y + Math.sin(angle) * 8 + Math.sin(angle + turn) * distance}`;
  return `M${a.x},${a.y}Q${control.x},${control.y} ${point(0)}M${point(HEAD, 0.45)}L${point(0)}L${point(HEAD, -0.45)}`;
}

/** From each card to its own place. */
export function Arrows({ paths }: { paths: readonly (readonly Place[])[] }): JSX.Element {
  const links = paths
    .flatMap((path, i) =>
      path.slice(1).map((to, step) => ({ from: path[step], to, colour: COLOURS[i % COLOURS.length] })),
    )
    .filter(({ from, to }) => !samePlace(from, to));
  // Where the heads hold cards, the drawing covers them too.
  const { rows } = useTable().board.value;
  const skipped = isSign(rows[0][0]) ? 1 : 0;
  const viewBox = [
    (skipped - 1) * CARD.width,
    0,
    (rows[0].length - skipped) * CARD.width,
    rows.length * CARD.height,
  ];
  return (
    <svg class="arrows" viewBox={viewBox.join(" ")} preserveAspectRatio="none" aria-hidden="true">
      {links.map((link) => (
        <g key={arrow(link.from, link.to)}>
          <path d={arrow(link.from, link.to)} class="casing" />
          <path d={arrow(link.from, link.to)} stroke={link.colour} />
        </g>
      ))}
    </svg>
  );
}
