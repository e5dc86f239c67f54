import { X } from "lucide-preact";
import type { JSX } from "preact";
import { type Place, type Placement, samePlace } from "../../../../cards/place.ts";
import { useTable } from "../../../../kit/context.ts";
import { board, whereIs } from "../../board.ts";
import { type GapsState, play } from "../../rules.ts";
import { Miniature } from "../../../../kit/cards/miniature.tsx";
import "./diagram.css";

interface DiagramProps {
  before: GapsState;
  move: Placement;
  /** The place that shows what the move cost. */
  blamed?: Place;
}

/** A straight arrow between two points, which stops short of the second so as to leave its card in sight. */
function arrow([x1, y1]: number[], [x2, y2]: number[]): string {
  const angle = Math.atan2(y1 - y2, x1 - x2);
  const point = (distance: number, turn = 0): string =>
    [
      x2 + 5 * Math.cos(angle) + distance * Math.cos(angle + turn),
      y2 + 5 * Math.sin(angle) + distance * Math.sin(angle + turn),
    ].join();
  return `M${x1},${y1}L${point(0)}M${point(5, 0.5)}L${point(0)}L${point(5, -0.5)}`;
}

/** The table in small, as a move leaves it, with an arrow from where the card was. */
export function Diagram({ before, move, blamed }: DiagramProps): JSX.Element {
  const isUpright = useTable().isUpright.value;
  const { rows } = board(play(before, move));
  const length = rows[0].length;
  // In tenths of a card's short side, which is along the row.
  const across = isUpright ? 18.5 : 16;
  const turned = (along: number, aside: number): number[] => (isUpright ? [aside, along] : [along, aside]);
  const centre = ({ row, place }: Place): number[] =>
    turned((place - rows[0][0].at.place + 0.5) * 10, (row - 0.5) * across);
  const path = arrow(centre(whereIs(before, move.card)), centre(move));

  return (
    <div class={`diagram ${isUpright ? "upright" : ""}`} style={{ "--length": length }} aria-hidden="true">
      {rows.flat().map(({ at, card, look }) => (
        <span
          key={`${at.row}-${at.place}`}
          class={`diagram-place is-${look} ${samePlace(at, move) ? "is-moved" : ""} ${blamed && samePlace(at, blamed) ? "is-blamed" : ""}`}
        >
          {card ? <Miniature deck={before.deck} card={card} /> : look === "dead" && <X />}
        </span>
      ))}
      <svg viewBox={`0 0 ${turned(length * 10, rows.length * across).join(" ")}`} preserveAspectRatio="none">
        <path d={path} class="diagram-casing" />
        <path d={path} />
      </svg>
    </div>
  );
}
