import { GameError } from "../cards/error.ts";
import { type Arrangement, readSuits } from "../cards/suits.ts";
import { type Fill, readFill, readRedeals } from "../games/gaps/position.ts";
import { deckOf, type GameId, isGaps } from "../play/setup.ts";
import { checkOptions } from "./check.ts";

/** Enigma plays as Rimpiattino does; each of its deals has exactly one winning arrangement. */
export type RimpiattinoGame = "rimpiattino" | "enigma";
export type GapsGame = "lacune" | "buchi";
export type Game = GameId;

export interface Options {
  /** The rows' suits from top to bottom, as in `"DCBS"`. Without it, the player chooses them. */
  readonly suits?: Arrangement;
  /** Lacune and Buchi: the neighbour that decides what a gap takes. `"right"` by default. */
  readonly fill?: Fill;
  /** Lacune and Buchi: 0 (the default), 1 or 2. */
  readonly redeals?: number;
}

/** The options checked, with their defaults. */
export function readOptions(game: Game, options: Options) {
  checkOptions(options, ["suits", "fill", "redeals"]);
  const { suits, fill, redeals } = options;
  if (!isGaps(game) && (fill ?? redeals) !== undefined) {
    const option = fill === undefined ? "redeals" : "a fill rule";
    throw new GameError("bad-option", `Only lacune and buchi have ${option}.`);
  }
  return {
    suits: suits === undefined ? undefined : readSuits(deckOf(game), String(suits)),
    fill: readFill(String(fill ?? "right")),
    redeals: readRedeals(redeals ?? 0),
  };
}
