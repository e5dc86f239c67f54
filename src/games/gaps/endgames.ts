import type { Card, Layout } from "../../cards/card.ts";
import type { Arrangement } from "../../cards/suits.ts";
import type { GapsId } from "./deals.ts";

/** What the first endgames of a ladder teach, in their order. In Montana, the mirror image, a 2 has the king's part. */
export const IDEAS = ["king", "dead-gap", "order", "parking"] as const;

export type Idea = (typeof IDEAS)[number];

/** A late position under `right`, or in Montana under both of its rules: it can be won, and one of its first moves loses. */
export interface Endgame {
  /** As if dealt: the aces stand in the gaps. */
  readonly layout: Layout;
  /** Montana places no aces. */
  readonly suits?: Arrangement;
  /** The length of the shortest win. */
  readonly moves: number;
  readonly idea?: Idea;
}

type Ladder = readonly { readonly cards: string; readonly suits?: Arrangement; readonly moves: number }[];

export async function endgamesOf(game: GapsId): Promise<readonly Endgame[]> {
  const ladder: Ladder = (await import(`./endgames/${game}.ts`)).default;
  return ladder.map(({ cards, suits, moves }, rung) => ({
    layout: cards.split(" ") as Card[],
    suits,
    moves,
    ...(rung < IDEAS.length && { idea: IDEAS[rung] }),
  }));
}
