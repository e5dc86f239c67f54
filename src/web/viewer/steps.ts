import type { Card } from "../../cards/card.ts";
import { sameMove } from "../../cards/move.ts";
import { cellAt } from "../../engine/board.ts";
import type { Game } from "../../engine/game.ts";
import type { Variation } from "../../kit/viewer.ts";

/** A move as the viewer lists it. */
export interface Step {
  readonly kind: ReturnType<Game["kindOf"]>;
  /** From 1. Preparations and notes have none. */
  readonly number: number | null;
  /** The card that it moved or turned. */
  readonly card: Card | null;
}

export function stepsOf(game: Game, { moves, states }: Variation): Step[] {
  let counted = 0;
  return moves.map((move, index) => {
    const kind = game.kindOf(move);
    const choice = game.choices(states[index]).find((each) => sameMove(each.move, move));
    return {
      kind,
      number: kind === "preparation" || kind === "note" ? null : ++counted,
      card: choice ? cellAt(game.board(states[index + 1]), choice.to)!.card : null,
    };
  });
}
