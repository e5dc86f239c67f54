import * as v from "valibot";
import type { Game } from "../game.ts";
import type { Performance, RivalGame } from "../rivals.ts";
import { count } from "../schemas.ts";
import { begin } from "../session.ts";
import { type EntriesFor, OrderSchema } from "./format.ts";
import { checkMoves, decodeSetup, encodeSetup } from "./save.ts";

/** `updated` is the `Store.nextOrder` at which it was last stored. */
export type StoredRivalGame = RivalGame & { readonly updated: number };

const PerformanceSchema = v.object({
  won: v.boolean(),
  try: count(),
  score: count(),
  helped: v.boolean(),
  redeals: count(),
  undos: count(),
  elapsed: count(),
} satisfies EntriesFor<Performance>);

/** Throws unless every move is legal. */
export function decodeRivalGame(games: readonly Game[], data: unknown): StoredRivalGame {
  const setup = decodeSetup(games, (data as RivalGame).setup);
  const schema = v.object({
    name: v.string(),
    moves: v.array(setup.game.moveSchema),
    performance: PerformanceSchema,
    tag: count(),
    updated: OrderSchema,
    own: v.optional(PerformanceSchema),
  } satisfies EntriesFor<Omit<StoredRivalGame, "setup">>);
  const game = { ...v.parse(schema, data, { abortEarly: true }), setup };
  checkMoves({ ...begin(setup), moves: game.moves });
  return game;
}

export const encodeRivalGame = (game: StoredRivalGame): unknown => ({
  ...game,
  setup: encodeSetup(game.setup),
});
