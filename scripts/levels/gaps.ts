import { type Arrangement, arrangementsOf } from "../../src/cards/suits.ts";
import type { Level } from "../../src/engine/level.ts";
import { dealLayout, DECKS, type GameWithAces } from "../../src/games/gaps/deals.ts";
import type { LevelDeal, ListedFill } from "../../src/games/gaps/levels.ts";
import type { Position } from "../../src/games/gaps/position.ts";
import { start } from "../../src/games/gaps/rules.ts";
import { solve } from "../../src/games/gaps/solver/solve.ts";
import { Dealer } from "./dealer.ts";
import { blindMoves } from "./sieve.ts";
import { rivalWins } from "./rival.ts";
import { leastBlindMoves, passesTrials } from "./trials.ts";

/** Small, so that a listed deal's first hint comes at once. */
const proofNodes = ({ fill }: Position): number => (fill === "both" ? 500_000 : 50_000);

export const positionOf = (game: GameWithAces, fill: ListedFill, { deal, suits }: LevelDeal): Position =>
  start(DECKS[game], dealLayout(game, deal), { fill, suits });

export const isProved = (position: Position): boolean =>
  solve(position, { nodes: proofNodes(position) }).verdict === "winnable";

/** Beyond those of the check, which are a deal's place in its list. */
const RIVAL_SEEDS = [2001, 2002, 2003, 2004];

/** Left to the model alone, hard Lacune under `both` is too easy for the rival. No other list needs it. */
export const resistsRival = (game: GameWithAces, level: Level, position: Position): boolean =>
  !(game === "lacune" && position.fill === "both" && level === "hard") ||
  !RIVAL_SEEDS.some((seed) => rivalWins(position, seed));

/** Every deal of a level from `from` upward, each with the first order of its aces that passes the trials. */
export function* gapsDealsOf(
  game: GameWithAces,
  fill: ListedFill,
  level: Level,
  from: number,
): Generator<LevelDeal> {
  const deck = DECKS[game];
  const orders = arrangementsOf(deck);
  const dealer = new Dealer(deck, game);
  const least = leastBlindMoves(game, fill, level);
  const side = fill === "right" ? "right" : "left";
  for (let deal = from; ; deal++) {
    const dealt = dealer.deal(deal);
    const fits = (suits: Arrangement) =>
      (!least || blindMoves(deck, dealt, suits, side) >= least) &&
      passesTrials(positionOf(game, fill, { deal, suits }), fill, level);
    // Each deal begins with another order, so that no order is commoner than the rest.
    const suits = orders.map((_, i) => orders[(deal + i) % orders.length]).find(fits);
    if (!suits) continue;
    const position = positionOf(game, fill, { deal, suits });
    if (resistsRival(game, level, position) && isProved(position)) yield { deal, suits };
  }
}
