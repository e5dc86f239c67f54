import * as v from "valibot";
import { NEAPOLITAN, suitOf } from "../../cards/card.ts";
import { readSuits } from "../../cards/suits.ts";
import type { Game } from "../../engine/game.ts";
import { PlacementSchema, PlaceSchema } from "../../engine/schemas.ts";
import { bestCompletion } from "./arrangements.ts";
import { boardOf, choices, refusal } from "./board.ts";
import { rimpiattinoLayout } from "./deals.ts";
import {
  endingOf,
  legalMoves,
  phaseOf,
  PLACES,
  play,
  type RimpiattinoMove,
  type RimpiattinoState,
  rowsFor,
  start,
  WIDTH,
} from "./rules.ts";
import { chosenOptions, WAYS } from "./ways.ts";

/** Face-down cards count only once the game has ended. */
const score = (state: RimpiattinoState): number =>
  phaseOf(state) === "lost"
    ? bestCompletion(state.tableau, state.heads).atHome
    : state.faces.filter((face) => face !== "down").length;

export const rimpiattino: Game<RimpiattinoState, RimpiattinoMove> = {
  id: "rimpiattino",
  name: "Rimpiattino",
  view: "rimpiattino",
  deck: NEAPOLITAN,
  width: WIDTH,
  reserve: 4,
  hasGaps: false,
  genre: "luck",

  deal: rimpiattinoLayout,
  lists: {
    days: () => import("./daily/rimpiattino.ts"),
    levels: ["easy"],
    deals: async () => (await import("./levels.ts")).easyDeals(),
  },

  defaults: { suits: null },
  settle: ({ suits = null }) => ({ suits }),
  optionReaders: { suits: (text) => readSuits(NEAPOLITAN, text) },
  settings: WAYS,
  chosenOptions,

  start: (layout, { suits }) => start(layout, suits),
  legalMoves,
  play,
  outcome(state) {
    const phase = phaseOf(state);
    return phase === "last-chance" ? "playing" : phase;
  },
  canUndo: (before, move, after) =>
    "card" in move && rowsFor(before.heads, suitOf(move.card)).length === 1 && phaseOf(after) !== "won",
  kindOf: () => "card",
  heads: ({ heads }) => heads,
  score,
  fullScore: PLACES,
  endingOf,

  moveSchema: v.union([PlacementSchema, v.object({ turn: PlaceSchema })]),

  board: (state) => boardOf(state, false),
  choices,
  refusal,
};
