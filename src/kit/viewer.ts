import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Place } from "../cards/place.ts";
import type { Setup } from "../engine/setup.ts";
import type { Wording } from "./texts/index.ts";

/** Shows a recorded game on the table, move by move. It stores nothing, and the player's own game waits underneath. */
export interface Viewer {
  /** Resolves to whether it opened. Any change to the player's own game closes it, or calls it off. */
  open(recording: Recording): Promise<boolean>;
  close(): void;
}

export interface Recording {
  readonly title: Wording;
  /** Of the game that is on the table. */
  readonly setup: Setup;
  readonly moves: readonly unknown[];
  /** The moves already made when it opens: none by default. */
  readonly startAt?: number;
  /** It starts to play by itself. */
  readonly plays?: boolean;
  /** In place of the study that the game's view offers for any recording. */
  readonly study?: StudyMaker;
}

export interface Variation<State = unknown, Move = unknown> {
  readonly moves: readonly Move[];
  /** The position before each move, then the last. */
  readonly states: readonly State[];
}

/** Where the viewer stands in a recording, or in a line that the player is trying instead. */
export interface Replay<State = unknown, Move = unknown> {
  readonly line: ReadonlySignal<Variation<State, Move>>;
  /** The moves of `line` that have been made. */
  readonly index: ReadonlySignal<number>;
  readonly state: ReadonlySignal<State>;
  /** The moves that the player's line shares with the recording. Null while `line` is the recording. */
  readonly fork: ReadonlySignal<number | null>;
  readonly isPlaying: ReadonlySignal<boolean>;
  /** Aborts when the viewer goes to another position, or closes. */
  leaving(): AbortSignal;
  setPlaying(isPlaying: boolean): void;
  goTo(index: number): void;
  /** Any move but the next of the line starts a line of the player's own. */
  makeMove(move: Move): void;
  /** Goes to the position after `index` moves of the recording, with any `others` to come in place of the rest. */
  branch(index: number, others?: readonly Move[]): void;
  end(): void;
}

/** What a game adds to the viewer. With one, the player may move the cards. Its functions may read signals. */
export interface Study {
  /** In place of the viewer's own words for the last move. */
  caption(): string | null;
  /** The places that the caption speaks of. */
  pointsAt(): readonly Place[];
  /** The cards that belong beside the one that the player points at. */
  neighbours(): readonly Place[];
  /** Of the recording's move at this index. */
  gradeOf?(index: number): Grade | undefined;
  readonly Offers: FunctionComponent;
}

/** After a `sound` move the game could still be won. At a `moment` a few other moves did visibly better. */
export type Grade = "sound" | "moment" | "mistake";

export type StudyMaker = (replay: Replay) => Study;
