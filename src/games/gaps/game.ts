import * as v from "valibot";
import { cardOf, type Layout } from "../../cards/card.ts";
import { readSuits } from "../../cards/suits.ts";
import type { Game, Occasion, Options } from "../../engine/game.ts";
import { LEVELS } from "../../engine/level.ts";
import { count, PlacementSchema } from "../../engine/schemas.ts";
import type { SettingsOf } from "../../engine/settings.ts";
import { board, choices, refusal } from "./board.ts";
import { dealLayout, DECKS, type GameWithAces, type GapsId } from "./deals.ts";
import { grantedMoves, isCardMove, playAtTable } from "./moves.ts";
import { OPTION_WORDS } from "./option-words.ts";
import {
  type Fill,
  FILLS,
  FILLS_WITHOUT_ACES,
  MOST_REDEALS,
  readFill,
  readRedeals,
  startsWithTwos,
} from "./position.ts";
import { type GapsMove, type GapsState, legalMoves, outcomeOf, start } from "./rules.ts";
import { fullScore, score } from "./settling.ts";

export interface GapsRules extends Options {
  readonly fill: Fill;
  readonly redeals: number;
}

const MoveSchema = v.union([
  PlacementSchema,
  v.object({ redeal: v.literal(true), granted: v.optional(v.literal(true)) }),
]);

const SETTINGS = {
  fill: v.optional(v.picklist(FILLS), "right"),
  redeals: v.optional(count(MOST_REDEALS), 0),
  /** The game Montana's own rule. `fill` and `redeals` are those of Lacune and Buchi. */
  montanaFill: v.optional(v.picklist(FILLS_WITHOUT_ACES), "montana"),
  verdict: v.optional(v.boolean(), false),
  winnableOnly: v.optional(v.boolean(), true),
};

const MEMO = {
  /** The latest moves proven to win, so that hints keep to one line across a reload. */
  proof: v.optional(v.array(MoveSchema), []),
  /** The moves that a try had when it was reviewed and taken another way. */
  earlier: v.optional(v.object({ tryId: v.nullable(v.string()), moves: v.array(MoveSchema) })),
};

export type GapsMemo = SettingsOf<typeof MEMO>;

/** The aces go back into the gaps, which is where a deal has them. */
function positionOf({ deck, cells, heads, fill, redeals }: GapsState): {
  layout: Layout;
  options: GapsRules;
} {
  const aces = deck.suits.map((suit) => cardOf(1, suit));
  const suits = startsWithTwos(fill) || heads.includes(null) ? null : heads.join("");
  return { layout: cells.map((card) => card ?? aces.shift()!), options: { suits, fill, redeals } };
}

export type GapsSettings = SettingsOf<typeof SETTINGS>;

/** Days and endgames are proved under the Italian rule alone. */
function settleWithAces(chosen: Partial<GapsRules>, occasion?: Occasion): GapsRules {
  const { suits = null, fill = "right", redeals = 0 } = occasion ? { suits: chosen.suits } : chosen;
  return { suits: startsWithTwos(fill) ? null : suits, fill, redeals };
}

/** Days and endgames hold under both rules. An endgame has no redeal. */
function settleMontana({ fill = "montana", redeals }: Partial<GapsRules>, occasion?: Occasion): GapsRules {
  return {
    suits: null,
    fill,
    redeals: occasion === "stage" ? 0 : (redeals ?? (fill === "addiction" ? 3 : 2)),
  };
}

const endgames = (id: GapsId) =>
  ({ kind: "endgame", load: async () => (await import("./endgames.ts")).endgamesOf(id) }) as const;

function gapsGame(id: GameWithAces, name: string): Game<GapsState, GapsMove, GapsRules> {
  const deck = DECKS[id];
  return {
    id,
    name,
    view: "gaps",
    deck,
    width: deck.ranks,
    reserve: 0,
    hasGaps: true,
    genre: "skill",

    deal: (number) => dealLayout(id, number),
    lists: {
      days: () => import(`./daily/${id}.ts`),
      levels: LEVELS,
      deals: async (level, { fill }) => (await import("./levels.ts")).levelDeals(id, fill, level),
      stages: endgames(id),
    },

    defaults: settleWithAces({}),
    settle: settleWithAces,
    optionReaders: {
      suits: (text) => readSuits(deck, text),
      fill: readFill,
      redeals: readRedeals,
    },
    optionWords: OPTION_WORDS,
    ruleOf: ({ fill }) => fill,
    settings: SETTINGS,
    chosenOptions: ({ fill, redeals }: GapsSettings) => ({ fill, redeals }),

    start: (layout, options) => start(deck, layout, options),
    legalMoves,
    grantedMoves,
    play: playAtTable,
    outcome: outcomeOf,
    canUndo: () => true,
    kindOf: (move) => ("redeal" in move ? "redeal" : isCardMove(move) ? "card" : "preparation"),
    heads: ({ heads }) => heads,
    score,
    fullScore: fullScore(deck),

    moveSchema: MoveSchema,
    memo: MEMO,
    positionOf,

    board,
    choices,
    refusal,
  };
}

export const lacune = gapsGame("lacune", "Lacune");
export const buchi = gapsGame("buchi", "Buchi");

/** Lacune's cards and numbered deals, under the two rules with no aces. */
export const montana: Game<GapsState, GapsMove, GapsRules> = {
  ...lacune,
  id: "montana",
  name: "Montana",
  variants: [
    { id: "montana", name: "Montana", options: { fill: "montana" } },
    { id: "addiction", name: "Addiction", options: { fill: "addiction" } },
  ],
  lists: {
    days: () => import("./daily/montana.ts"),
    levels: LEVELS,
    deals: async (level) => (await import("./levels.ts")).montanaDeals(level),
    stages: endgames("montana"),
  },
  defaults: settleMontana({}),
  settle: settleMontana,
  optionReaders: { ...lacune.optionReaders, fill: (text) => readFill(text, FILLS_WITHOUT_ACES) },
  chosenOptions: ({ montanaFill }: GapsSettings) => ({ fill: montanaFill }),
};
