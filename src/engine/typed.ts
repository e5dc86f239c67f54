import { type LayoutWarning, readTable } from "../cards/notation/read.ts";
import type { Game, Options } from "./game.ts";
import { type Setup, withOptions } from "./setup.ts";

/** The table of a typed layout, under `usual` unless the text names its rules. Throws a `LayoutError`. */
export function readTyped(
  game: Game,
  text: string,
  games: readonly Game[],
  usual: Options,
): { setup: Setup; warning: LayoutWarning | null } {
  const reading = readTable(game, text, games);
  const suits = usual.suits ?? reading.suits;
  const options = { ...(reading.rules ? { ...game.defaults, ...reading.rules } : usual), suits };
  // With gaps, a layout and its suits are a position, so a restart and a shared link keep them.
  const given = (game.hasGaps && suits) || undefined;
  return {
    setup: withOptions({ game, layout: reading.layout, options, given }, {}),
    warning: reading.warning,
  };
}
