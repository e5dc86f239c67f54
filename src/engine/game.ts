import type { GenericSchema, ObjectEntries } from "valibot";
import type { Card, Deck, Layout } from "../cards/card.ts";
import { GameError, quote } from "../cards/error.ts";
import type { Language } from "../cards/language.ts";
import type { OptionWords } from "../cards/notation/shape.ts";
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
export interface Game<State = unknown, Move = unknown, Own extends Options = Options> {
  readonly id: string;
  readonly name: string;
  /** The page loads `web/VIEW.view.tsx` and `web/VIEW.about.tsx` from the game's folder. */
  readonly view: string;
  readonly deck: Deck;
  /** A layout is four rows of `width` cards, then `reserve` more. */
  readonly width: number;
  readonly reserve: number;
  readonly hasGaps: boolean;
  /** Chance decides it, so neither time nor the number of moves is a merit. */
  readonly isLuck: boolean;
  /** It is mostly solved before its first move, so its clock starts at the deal. */
  readonly isTimedFromDeal?: boolean;
  /** A loss is a wrong answer, so undoing it starts another try. */
  readonly isLossFinal?: boolean;

  deal(number: number): Layout;
  /** The daily deals from the first day on, each as a step from the one before. */
  dailySteps(): Promise<{ default: readonly number[] }>;
  readonly levels?: Levels<Own>;
  /** For a game with no levels to choose from: the easy deals that its daily comes from. */
  easyDeals?(): Promise<readonly ListedDeal[]>;
  /** A ladder of set positions, which teach. They count in no statistics. */
  stages?(): Promise<readonly Stage[]>;
  /** The options that its stages are played under, where those are not its defaults. */
  readonly stageOptions?: Partial<Own>;
  /** What it calls a stage, where that is not a lesson. */
  readonly stageWord?: Readonly<Record<Language, string>>;
  /** A player who has met none of its deals starts on its first stage. */
  readonly teachesFirst?: boolean;

  readonly defaults: Own;
  /** Defaults that depend on the other options. */
  defaultsUnder?(options: Own): Partial<Own>;
  /** From the text of a link or a flag. Each throws a `GameError`. */
  readonly optionReaders: { readonly [Name in keyof Own]: (text: string) => Own[Name] };
  /** How a typed layout may name the options and their values. */
  readonly optionWords?: Readonly<Record<string, OptionWords>>;
  /** Drops an option that the others leave no room for. */
  reconcile?(options: Own): Own;
  /** Names the rule that these options choose. */
  ruleOf?(options: Own): string;
  /** Its days, levels and stages are proved under all its rules, so they are played under the player's own. */
  readonly listsHoldUnderEveryRule?: boolean;
  /** The game's own settings, each with a default. */
  readonly settings?: ObjectEntries;
  /** The options that the player has chosen in those settings. */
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
  /** It is played for its score: the page shows that during play, and its mean in the statistics. */
  readonly keepsScore?: boolean;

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

export interface Levels<Own extends Options> {
  deals(level: Level, options: Own): Promise<readonly ListedDeal[]>;
}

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
