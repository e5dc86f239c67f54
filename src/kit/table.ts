import type { ReadonlySignal, Signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Place } from "../cards/place.ts";
import type { Board } from "../engine/board.ts";
import type { Choice, Game, Options, Outcome } from "../engine/game.ts";
import type { Save, Session } from "../engine/session.ts";
import type { Settings } from "../engine/settings.ts";
import type { Setup } from "../engine/setup.ts";
import type { Clock } from "./clock.ts";
import type { Solver } from "./solver.ts";
import type { I18n, Wording } from "./texts/index.ts";
import type { Viewer } from "./viewer.ts";

/** The game on screen, and all that its view may do there. A view gives the types of its own states, moves and options. */
export interface Table<State = unknown, Move = unknown, Own extends Options = Options> {
  readonly game: ReadonlySignal<Game>;
  readonly setup: ReadonlySignal<Setup<Own>>;
  readonly session: ReadonlySignal<Session<State, Move, Own>>;
  readonly state: ReadonlySignal<State>;
  readonly outcome: ReadonlySignal<Outcome>;
  readonly board: ReadonlySignal<Board>;
  readonly choices: ReadonlySignal<readonly Choice<Move>[]>;
  /** False behind a dialog or the viewer, and in a hidden tab. */
  readonly isInSight: ReadonlySignal<boolean>;
  /** The four rows stand as columns, heads on top, and the words follow. */
  readonly isUpright: ReadonlySignal<boolean>;
  /** The tip that the status line shows now. */
  readonly tip: ReadonlySignal<Tip | null>;

  makeMoves(...moves: readonly Move[]): void;
  /** Undoes all but the first `count` moves. */
  goBackTo(count: number): void;
  /** Changes the game's memo, which is stored with the next move. */
  remember(memo: Session["memo"]): void;
  /** Stores the memo at once, as something that the player has found out. Like a note, that begins the deal. */
  noteDiscovery(memo: Session["memo"]): void;
  /** It counts as a lost try, and the table stays as it is. */
  countWrongAnswer(): void;
  markHelped(): void;
  /** Replaces the guidance until the next move. With `refusedAt` it is a refusal, and that place shakes. */
  say(wording: Wording, refusedAt?: Place): void;

  readonly selection: Selection;
  readonly autoplay: Autoplay;
  readonly navigation: Navigation<Own>;
  readonly dialogs: Dialogs;
  readonly viewer: Viewer;
  readonly i18n: I18n;
  readonly settings: ReadonlySignal<Settings>;
  changeSettings(changes: Partial<Settings>): void;
  readonly solver: Solver;
  readonly clock: Clock;
  /** A whole number from 1 to 4294967295. */
  random(): number;
  /** Tells the player that something did not load. */
  report(error: unknown): void;
}

/** A sentence that teaches, shown once in place of the guidance. */
export interface Tip {
  readonly id: string;
  readonly text: string;
  readonly pointsAt: "rows" | "tray";
}

/** Any change of position clears it. */
export interface Selection {
  readonly selected: ReadonlySignal<Place | null>;
  /** The place under the pointer, the keyboard's focus or a long press. */
  readonly peeked: ReadonlySignal<Place | null>;
  /** What was last said, and the place of the tap that it refused, if it did. */
  readonly message: ReadonlySignal<{ readonly refusedAt?: Place } | null>;
  readonly hinted: Signal<readonly Place[]>;
  /** Also drops what was last said. */
  select(at: Place | null): void;
  clear(): void;
}

/** Moves that the table makes by itself. They wait behind a dialog, and any other change of position ends them. */
export interface Autoplay {
  readonly script: ReadonlySignal<Script | null>;
  run(script: Script): void;
  stop(): void;
}

export interface Script {
  /** The next move. Undefined ends the script. */
  next(): unknown;
  /** Milliseconds before the next move. */
  pause(): number;
}

/** Puts another game on the table. A promise tells whether it did: a later request, or a move, overtakes it. */
export interface Navigation<Own extends Options = Options> {
  /** Resumes the save of exactly this setup, or begins it. */
  open(setup: Setup | Promise<Setup>): Promise<boolean>;
  openGame(game: Game): Promise<boolean>;
  newGame(): Promise<boolean>;
  restart(): void;
  /** Starts the same cards again with no notes and no memo. */
  startAfresh(): void;
  /** A new try on the same cards. */
  retry(changes: Partial<Options>): void;
  /** After the first card move, this starts a new try. */
  changeRules(changes: Partial<Own> | Partial<Options>): void;
  savesOfDeal(setup: Setup): Save[];
}

export interface Dialogs<Host = Table> {
  open(load: () => Promise<Lazy<FunctionComponent, Host>>): Promise<void>;
  close(): void;
}

/** A module that loads on demand. `prepare` fetches what its default export needs, such as its texts. */
export interface Lazy<T, Host = Table> {
  readonly default: T;
  prepare?(host: Host): Promise<unknown>;
}
