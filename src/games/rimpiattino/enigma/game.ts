import * as v from "valibot";
import { NEAPOLITAN, type Suit } from "../../../cards/card.ts";
import { GameError } from "../../../cards/error.ts";
import { sameMove } from "../../../cards/move.ts";
import { ROWS } from "../../../cards/place.ts";
import { FREE_HEADS, type Heads } from "../../../cards/suits.ts";
import type { Board } from "../../../engine/board.ts";
import type { Game } from "../../../engine/game.ts";
import { LEVELS } from "../../../engine/level.ts";
import { count, headsSchema, PlacementSchema, SuitSchema } from "../../../engine/schemas.ts";
import { enigmaLayout } from "../deals.ts";
import { boardOf } from "../board.ts";
import { rimpiattino } from "../game.ts";
import {
  knownHeads,
  legalMoves,
  phaseOf,
  play,
  type RimpiattinoMove,
  type RimpiattinoState,
} from "../rules.ts";

const MARKS = ["open", "crossed", "chosen"] as const;

/** Marks a cell of the grid of suits by rows. Being a move, a note is saved, undone and resumed like one. */
export interface Note {
  readonly mark: (typeof MARKS)[number];
  readonly suit: Suit;
  readonly row: number;
}

export type EnigmaMove = RimpiattinoMove | Note;

export interface EnigmaState extends RimpiattinoState {
  /** The suit chosen for each row in the notes. */
  readonly chosen: Heads;
  /** The cells crossed out, as suit and row: `C2`. */
  readonly crossed: readonly string[];
}

const NOTES: readonly Note[] = NEAPOLITAN.suits.flatMap((suit) =>
  ROWS.flatMap((row) => MARKS.map((mark) => ({ mark, suit, row }))),
);

/** A suit has one row and a row one suit, so a choice replaces any that it contradicts. */
function note(state: EnigmaState, { mark, suit, row }: Note): EnigmaState {
  const others = state.crossed.filter((cell) => cell !== suit + row);
  const chosen = state.chosen.map((own, index) => {
    const isThisRow = index === row - 1;
    if (mark === "chosen" && isThisRow) return suit;
    return own === suit && (mark === "chosen" || isThisRow) ? null : own;
  });
  return { ...state, chosen, crossed: mark === "crossed" ? [...others, suit + row] : others };
}

/** With every card in sight the last chance holds no surprise, so it is played out at once. */
function skipLastChance(state: RimpiattinoState): RimpiattinoState {
  while (phaseOf(state) === "last-chance") state = play(state, legalMoves(state)[0]);
  return state;
}

/** Each row's suit: the one played there, or else the one chosen in the notes. */
export function supposedHeads({ heads, chosen }: EnigmaState): Heads {
  const real = knownHeads(heads);
  return real.map((suit, row) => suit ?? (real.includes(chosen[row]) ? null : chosen[row]));
}

function board(state: EnigmaState): Board {
  const { rows, tray } = boardOf(state, true);
  const supposed = supposedHeads(state);
  return {
    rows: rows.map(([head, ...places], row) => [
      head.suit ? head : { ...head, look: "pencilled", suit: supposed[row] },
      ...places,
    ]),
    tray,
  };
}

const NoteSchema = v.object({ mark: v.picklist(MARKS), suit: SuitSchema, row: count() });

export const enigma: Game<EnigmaState, EnigmaMove> = {
  ...rimpiattino,
  id: "enigma",
  name: "Enigma",
  view: "enigma",
  genre: "puzzle",

  deal: enigmaLayout,
  lists: {
    days: () => import("../daily/enigma.ts"),
    levels: LEVELS,
    deals: async (level) => (await import("../levels.ts")).enigmaDeals(level),
    stages: {
      kind: "lesson",
      load: async () => [{ layout: (await import("./first-puzzle.ts")).FIRST_PUZZLE }],
    },
  },
  // The ways of the house are Rimpiattino's alone.
  settings: undefined,
  chosenOptions: undefined,
  endingOf: undefined,

  start: (layout, options) => ({
    ...skipLastChance(rimpiattino.start(layout, options)),
    chosen: FREE_HEADS,
    crossed: [],
  }),
  legalMoves: (state) => [...legalMoves(state), ...(phaseOf(state) === "playing" ? NOTES : [])],
  play(state, move) {
    if (!("mark" in move)) return { ...state, ...skipLastChance(play(state, move)) };
    if (phaseOf(state) === "playing" && NOTES.some((legal) => sameMove(legal, move)))
      return note(state, move);
    throw new GameError("illegal-move", `${JSON.stringify(move)} is not a legal move here.`);
  },
  canUndo: () => true,
  kindOf: (move) => ("mark" in move ? "note" : "card"),

  moveSchema: v.union([PlacementSchema, NoteSchema]),
  memo: {
    /** For each ring that the player has found or been shown, the rows of its suits. */
    ringsFound: v.optional(v.array(headsSchema(NEAPOLITAN)), []),
    /** The runs of notes that one press has made. */
    batches: v.optional(v.array(v.array(NoteSchema)), []),
  },

  board,
};
