import type { GenericSchema } from "valibot";
import type { Game, Options } from "./game.ts";
import type { Painter, Report } from "./report.ts";

/**
 * What only the library and the command need of a game. It is listed in `games/analyses.ts`.
 * A game with none can be dealt and played, but not solved.
 */
export interface Analysis<
  State = unknown,
  Move = unknown,
  Own extends Options = Options,
  Found extends Answer = Answer,
> {
  /** Where a program's game differs from the page's. */
  readonly playing?: Partial<Playing<State, Move, Own>>;
  /** Programs store states as JSON, so it must take those of every release. */
  readonly stateSchema: GenericSchema<unknown, State>;
  /** Where several numbers open one layout: a number that opens the next one. */
  nextDeal?(number: number): number;

  solve(state: State, budget: Budget): Found;
  readonly report: Report<State, Found>;
  /** A sentence in its place tells why the game has no odds. */
  readonly odds: Counter<Own> | string;

  /** The game's own options, as the command offers them. */
  readonly flags?: Readonly<Record<string, Flag>>;
  /** For the command's help: what follows the game's id. */
  readonly examples?: Readonly<Partial<Record<"deal" | "solve" | "odds", readonly string[]>>>;
}

export type Playing<State = unknown, Move = unknown, Own extends Options = Options> = Pick<
  Game<State, Move, Own>,
  "start" | "legalMoves" | "play" | "outcome" | "moveSchema"
>;

/** What a game's `analysis.ts` exports by default: one for each id. */
export type Analyses<Each = Analysis> = Readonly<Partial<Record<string, Each>>>;

export interface Budget {
  /** Positions to visit at most. The same budget gives the same answer on every machine. */
  readonly nodes?: number;
  /** The most that the search may hold, in bytes. */
  readonly memory?: number;
  /** Asked every few milliseconds of search; true ends it. */
  readonly shouldStop?: () => boolean;
}

/** A game adds its grounds. "unknown" means that the budget ran out. */
export interface Answer {
  readonly verdict: "winnable" | "unwinnable" | "unknown";
}

export interface Flag {
  /** Stands for the value in the help: `RULE`. */
  readonly value: string;
  readonly help: string;
  /** Output does not name the option while it is 0 and the game's default. */
  readonly omitsZero?: boolean;
}

/** Counts a game's odds. */
export interface Counter<Own extends Options = Options> {
  readonly defaultDeals: number;
  /** Handed to a thread at a time: enough to dwarf the cost of a message, few enough to share out evenly. */
  readonly dealsAtOnce: number;
  count(survey: Survey<Own>): Count;
  /** What the game's own fields of a count tell. */
  draw?(count: SolvedCount, paint: Painter): string;
  /** Where the game has a model of a player: the most moves that it can see ahead. */
  readonly mostSight?: number;
}

/** A run of numbered deals, wrapping round, and the rules to play them by. */
export interface Survey<Own extends Options = Options> {
  readonly from: number;
  readonly deals: number;
  readonly options: Own;
  /** The positions to search in a deal before it counts as unknown. */
  readonly nodes: number;
  /** With it, the model plays in place of the solver. */
  readonly sight?: number;
}

/** A game may add numbers and lists of numbers. The counts of two runs are added field by field. */
export interface SolvedCount {
  readonly deals: number;
  readonly winnable: number;
  readonly unknown: number;
}

export interface PlayedCount {
  readonly deals: number;
  /** The games won, at one a deal: by the model player, or by following the hints. */
  readonly won: number;
}

export type Count = SolvedCount | PlayedCount;
