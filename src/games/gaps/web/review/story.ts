import type { Placement } from "../../../../cards/place.ts";
import type { Finding } from "../../coach.ts";
import type { Played } from "../../played.ts";
import { type Cost, costOf } from "../../cost.ts";
import { isAceMove, isCardMove } from "../../moves.ts";
import type { GapsMove, GapsState } from "../../rules.ts";

/** After a `sound` move the game could still be won. Of an `other` one nothing is claimed. */
export interface Step {
  readonly move: GapsMove;
  readonly standing: "sound" | "mistake" | "other";
}

/** The position where the game went wrong, with the move made there and one that wins. */
export interface Fork {
  /** Among the steps, from 1. */
  readonly number: number;
  readonly before: GapsState;
  readonly made: GapsMove;
  readonly better: Placement;
  readonly cost: Cost | null;
}

/** A lost game as the review tells it. Placing the aces is no step. */
export function storyOf({ moves, states }: Played, finding: Finding): { steps: Step[]; fork: Fork | null } {
  const first = moves.filter(isAceMove).length;
  const stepsBy = (standingOf: (index: number) => Step["standing"]): Step[] =>
    moves.map((move, index) => ({ move, standing: standingOf(index) })).slice(first);
  if (finding.verdict !== "spoilt" && finding.verdict !== "astray")
    return { steps: stepsBy(() => "other"), fork: null };

  const { index: turn, verdict } = finding;
  const isSure = verdict === "spoilt";
  const lastRedeal = moves
    .slice(0, turn)
    .map((move) => "redeal" in move)
    .lastIndexOf(true);
  const [before, made, line] = [states[turn], moves[turn], finding.line.filter(isCardMove)];
  return {
    steps: stepsBy((index) =>
      index >= lastRedeal && index < turn ? "sound" : index === turn && isSure ? "mistake" : "other",
    ),
    fork: {
      number: turn - first + 1,
      before,
      made,
      better: line[0],
      cost: isSure && isCardMove(made) ? costOf(before, made, line) : null,
    },
  };
}
