import type { Deck, Layout } from "../cards/card.ts";
import { dealLayout, DECKS } from "../games/gaps/deals.ts";
import { rimpiattinoLayout } from "../games/rimpiattino/deals.ts";
import { GameError, quote } from "../cards/error.ts";
import type { Arrangement } from "../cards/suits.ts";
import type { Grade } from "../games/gaps/grade.ts";
import type { Fill } from "../games/gaps/position.ts";
import { enigmaLayout } from "../games/rimpiattino/arrangements.ts";

export const GAME_IDS = ["rimpiattino", "enigma", "lacune", "buchi"] as const;
export type GameId = (typeof GAME_IDS)[number];

export interface Options {
  /** The rows have their suits from the start. */
  readonly suits: Arrangement | null;
  readonly fill: Fill;
  readonly redeals: number;
}

export const DEFAULT_OPTIONS: Options = { suits: null, fill: "right", redeals: 0 };

/** What is on the table before the first move. With no `deal`, the layout was typed. */
export interface Setup {
  readonly game: GameId;
  readonly layout: Layout;
  readonly options: Options;
  readonly deal?: number;
  /** The calendar date whose daily deal this is. */
  readonly day?: string;
  readonly grade?: Grade;
}

export const isGaps = (game: GameId): game is "lacune" | "buchi" => game === "lacune" || game === "buchi";

export function readGame(text: string): GameId {
  const game = GAME_IDS.find((id) => id === String(text).trim().toLowerCase());
  if (game) return game;
  throw new GameError("bad-game", `The game is one of ${GAME_IDS.join(", ")}, not ${quote(String(text))}.`);
}

export const deckOf = (game: GameId): Deck => (isGaps(game) ? DECKS[game] : DECKS.buchi);

export function numberedSetup(game: GameId, deal: number): Setup {
  const layout =
    game === "enigma" ? enigmaLayout(deal) : isGaps(game) ? dealLayout(game, deal) : rimpiattinoLayout(deal);
  return { game, layout, options: DEFAULT_OPTIONS, deal };
}

/** Only Lacune and Buchi have a fill rule and redeals. */
export const optionsFor = (game: GameId, { suits, fill, redeals }: Options): Options =>
  isGaps(game) ? { suits, fill, redeals } : { ...DEFAULT_OPTIONS, suits };

/** The same cards under other options. A day and a grade hold only for the rule that they were proved under. */
export function withOptions(setup: Setup, changes: Partial<Options>): Setup {
  const options = optionsFor(setup.game, { ...setup.options, ...changes });
  if (!isGaps(setup.game)) return { ...setup, options };
  const { fill, redeals } = options;
  return {
    ...setup,
    options,
    day: fill === DEFAULT_OPTIONS.fill && redeals === 0 ? setup.day : undefined,
    grade: fill === setup.options.fill ? setup.grade : undefined,
  };
}

/** Equal for every try on the same cards. */
export const dealKey = ({ game, layout }: Setup): string => `${game}:${layout.join("")}`;

export const optionsKey = ({ suits, fill, redeals }: Options): string => `${suits ?? ""}:${fill}:${redeals}`;

export const setupKey = (setup: Setup): string => `${dealKey(setup)}:${optionsKey(setup.options)}`;

export const isSameTable = (a: Setup, b: Setup): boolean => setupKey(a) === setupKey(b);
