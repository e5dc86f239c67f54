import type { GenericSchema, ObjectEntries } from "valibot";
import type { Card, Layout } from "../cards/card.ts";
import { GameError, quote } from "../cards/error.ts";
import type { Shape } from "../cards/notation/shape.ts";
import type { Place } from "../cards/place.ts";
import type { Arrangement, Heads } from "../cards/suits.ts";
import type { Board } from "./board.ts";
import type { Level } from "./level.ts";

export type Outcome = "playing" | "won" | "lost";

/** What every game's options hold. A game adds its own, each a string or a number. */
export interface Options {
  /** The rows have their suits from the start. */
  readonly suits: Arrangement | null;
}

/** All that shared code knows of a game. States and moves are plain data, which only the game looks into. */
export interface Game<State = unknown, Move = unknown, Own extends Options = Options> extends Shape {
  /** The page loads `web/VIEW.view.tsx` and `web/VIEW.about.tsx` from the game's folder. */
  readonly view: string;
  /**
   * In a game of `luck`, neither time nor the number of moves is a merit. A `puzzle` is solved before its first
   * move: its clock starts at the deal, and a loss is a wrong answer, which no undo takes back.
   */
  readonly genre: "luck" | "puzzle" | "skill";

  readonly lists: Lists<Own>;

  readonly defaults: Own;
  /**
   * Completes the options that were chosen, and drops any that the others leave no room for.
   * A day or a stage was proved under certain rules, so for one of those it gives the nearest that will do.
   */
  settle(chosen: Partial<Own>, occasion?: Occasion): Own;
  /** From the text of a link or a flag. Each throws a `GameError`. */
  readonly optionReaders: { readonly [Name in keyof Own]: (text: string) => Own[Name] };
  /** Where its rules go by different names. The first has the game's own. */
  readonly variants?: readonly Variant<Own>[];
  /** Names the rule that these options choose. */
  ruleOf?(options: Own): string;
  /** The game's own settings, each with a default. */
  readonly settings?: ObjectEntries;
  /** The options that the player has chosen in those settings. Its suits start every try that has none set. */
  chosenOptions?(settings: Readonly<Record<string, unknown>>): Partial<Own>;

  start(layout: Layout, options: Own): State;
  legalMoves(state: State): Move[];
  /** Those beyond the rules that `play` takes all the same. They are help. */
  grantedMoves?(state: State): Move[];
  /** Throws on an illegal move. */
  play(state: State, move: Move): State;
  outcome(state: State): Outcome;
  canUndo(before: State, move: Move, after: State): boolean;
  /** A `card` move or a `redeal` starts a try. A `note` is kept through a restart. The rest are `preparation`. */
  kindOf(move: Move): "card" | "redeal" | "note" | "preparation";
  heads(state: State): Heads;
  /** The cards that are in their own place. */
  score(state: State): number;
  readonly fullScore: number;
  /** Names the way in which a try has ended, for the game's own statistics. */
  endingOf?(state: State): string | undefined;

  readonly moveSchema: GenericSchema<unknown, Move>;
  /** Of what the game keeps in a save beside its moves, and undo leaves alone. Each entry has a default. */
  readonly memo?: ObjectEntries;

  /** A deal that starts at this position, in a game whose positions can be sent. */
  positionOf?(state: State): { layout: Layout; options: Own };

  board(state: State): Board;
  choices(state: State): Choice<Move>[];
  /** Why nothing can happen at `to`, with `from` selected or dragged. */
  refusal(state: State, from: Place | null, to: Place): Refusal;
}

/** A rule that people know as a game of its own. It has its name on the table, and its `id` in the address. */
export interface Variant<Own extends Options = Options> {
  readonly id: string;
  readonly name: string;
  readonly options: Partial<Own>;
}

export type Occasion = "day" | "stage";

/** The deals that were picked and proved beforehand. */
export interface Lists<Own extends Options> {
  /** The daily deals of no level from the first day on, each as a step from the one before. */
  days(): Promise<{ default: readonly number[] }>;
  /** From the easiest. A game with only one takes its daily deals from it, and offers no choice. */
  readonly levels: readonly Level[];
  deals(level: Level, options: Own): Promise<readonly ListedDeal[]>;
  /** Set positions, which count in no statistics. A new player starts on a `lesson`, but not on an `endgame`. */
  readonly stages?: { readonly kind: "lesson" | "endgame"; load(): Promise<readonly Stage[]> };
}

export const offersLevels = ({ lists }: Game): boolean => lists.levels.length > 1;

export interface ListedDeal {
  readonly deal: number;
  readonly suits?: Arrangement;
}

export interface Stage {
  readonly layout: Layout;
  readonly suits?: Arrangement;
}

/** A legal move, as the two places that the player joins to make it. */
export interface Choice<Move = unknown> {
  readonly from: Place;
  readonly to: Place;
  readonly move: Move;
  /** When it is the only one there: does a tap on either end make it, or on `from` in quick play, or neither? */
  readonly oneTap: "always" | "quick" | "never";
}

/** The game's view words it. */
export interface Refusal {
  readonly code: string;
  readonly card?: Card;
}

export function findGame<Listed extends Pick<Game, "id">>(games: readonly Listed[], text: string): Listed {
  const game = games.find(({ id }) => id === String(text).trim().toLowerCase());
  if (game) return game;
  const ids = games.map(({ id }) => id).join(", ");
  throw new GameError("bad-game", `The game is one of ${ids}, not ${quote(String(text))}.`);
}
