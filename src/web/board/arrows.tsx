import type { JSX } from "preact";
import { type Place, samePlace } from "../../cards/place.ts";
import { firstPlace, hasSigns } from "../../engine/board.ts";
import { useApp } from "../parts/page.tsx";
import { useBoardState } from "./state.ts";
import "./arrows.css";

interface Point {
  readonly x: number;
  readonly y: number;
}

const COLOURS = ["#ffd84d", "#7fd8ff", "#ff9db5", "#b8f28a"];

/** Bent to one side, so that the two arrows of a ring of two do not coincide. Its ends leave the middle of a card clear. */
function arrow(a: Point, b: Point, cardWidth: number): string {
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const bend = Math.min(0.3, (0.7 * cardWidth) / length);
  const control = { x: (a.x + b.x) / 2 + (b.y - a.y) * bend, y: (a.y + b.y) / 2 - (b.x - a.x) * bend };
  const angle = Math.atan2(control.y - b.y, control.x - b.x);
  const [gap, head] = [0.28 * cardWidth, 0.25 * cardWidth];
  const leaving = Math.atan2(control.y - a.y, control.x - a.x);
  const start = `${a.x + Math.cos(leaving) * gap},${a.y + Math.sin(leaving) * gap}`;
  const point = (distance: number, turn = 0): string =>
    `${b.x + Math.cos(angle) * gap + Math.cos(angle + turn) * distance},${b.y + Math.sin(angle) * gap + Math.sin(angle + turn) * distance}`;
  return `M${start}Q${control.x},${control.y} ${point(0)}M${point(head, 0.45)}L${point(0)}L${point(head, -0.45)}`;
}

/** From each card to its own place. */
export default function Arrows(): JSX.Element {
  const { isUpright, overlay } = useApp();
  const links = overlay.paths.value
    .flatMap((path, i) =>
      path.slice(1).map((to, step) => ({ from: path[step], to, colour: COLOURS[i % COLOURS.length] })),
    )
    .filter(({ from, to }) => !samePlace(from, to));
  const { width, height } = useBoardState().fit.value;

  /** From the corner of the first card. */
  function centre({ row, place }: Place): Point {
    const firstCard = hasSigns(overlay.board.value) ? 1 : firstPlace(overlay.board.value);
    const [along, across] = [place - firstCard + 0.5, row - 0.5];
    return isUpright.value
      ? { x: across * width, y: along * height }
      : { x: along * width, y: across * height };
  }

  return (
    <svg class="arrows" aria-hidden="true">
      {links.map(({ from, to, colour }) => {
        const d = arrow(centre(from), centre(to), Math.min(width, height));
        return (
          <g key={d}>
            <path d={d} class="casing" />
            <path d={d} stroke={colour} />
          </g>
        );
      })}
    </svg>
  );
}
