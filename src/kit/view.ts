import type { Signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { Place } from "../cards/place.ts";
import type { Board } from "../engine/board.ts";
import type { Choice, Game, Options, Refusal } from "../engine/game.ts";
import type { Level } from "../engine/level.ts";
import type { TryRecord } from "../engine/history.ts";
import type { Setup } from "../engine/setup.ts";
import type { Lazy, Table, Tip } from "./table.ts";
import type { Section } from "./texts/prose.ts";
import type { StudyMaker } from "./viewer.ts";

/** A game's `web/VIEW.view.tsx`. */
export interface ViewModule extends Lazy<(table: Table, scope: Scope) => GameView> {
  /** Chooses a deal of no level. Null leaves it to chance. */
  anyDeal?(table: Table, game: Game, options: Options): Promise<Setup | null>;
}

/** A game's `web/VIEW.about.tsx`. */
export type AboutModule = Lazy<(table: Table, game: Game) => About>;

/** A game's part of the page, while that game is on the table. Its functions may read signals. */
export interface GameView {
  /** What to do now, or once the game has ended, how. */
  guidance(): string;
  /** Replaces the guidance, unless the player has seen it before. */
  tip?(): Tip | null;
  /** The last move in words, for screen readers. */
  lastMove?(): string;
  refusal(refusal: Refusal): string;
  /** Why the last move cannot be undone. */
  whyNoUndo?(): string;

  trayName(): string;
  trayPlaceName(place: number): string;
  /** In place of the game's own board. */
  board?(): Board | null;
  /** In place of the game's own, where that board has its cards elsewhere. `tap` must then make the moves. */
  choices?(): readonly Choice[] | null;
  /** The card that the player holds without having selected it. Dropping it is a tap on the place where it lands. */
  held?(): Place | null;
  marks?(): Marks;
  /** Each joins places of the rows with arrows. */
  paths?(): readonly (readonly Place[])[];
  /** Set on the page as `data-mood`, for the game's styles. `focus` dims the cards that no path meets. */
  mood?(): string;

  /** Sees each tap first, and returns true to keep it. */
  tap?(at: Place): boolean;
  /** "Annulla scelta" stays in sight while nothing is selected. */
  alwaysCancels?(): boolean;
  /** Sees "Ricomincia da capo" first, and returns true if it has dealt with it. */
  restart?(): boolean;
  /** How many moves the next undo or redo takes, where one press can make several. */
  stepLength?(direction: "undo" | "redo"): number;
  /** Null while a hint would have nothing to say. */
  hint?(): (() => unknown) | null;
  /** Shows how the deal is won. */
  solve?(): unknown;
  /** Lets the player try other lines in any recording that the viewer shows. */
  loadStudy?(): Promise<StudyMaker>;

  /** In the header. */
  readonly Score?: FunctionComponent;
  readonly Rule?: FunctionComponent;
  /** Beside the tray. */
  readonly Panel?: FunctionComponent;
  /** The buttons that the moment calls for. */
  readonly Offers?: () => ComponentChildren;
}

export type Mark = "selected" | "target" | "movable" | "hinted" | "lit" | "neighbour" | "refused" | "linked";
export type Marks = Partial<Record<Mark, readonly Place[]>>;

/** Effects and signals that are disposed of when the game leaves the table. */
export interface Scope {
  effect(run: () => void | (() => void)): void;
  /** A signal that any change of position sets back to `initial`. */
  positionSignal<T>(initial: T): Signal<T>;
}

/** What the dialogs tell of a game, on the table or not. */
export interface About {
  readonly blurb: string;
  readonly rules: readonly Section[];
  /** What "Oggi" adds about its daily deal, while that has a level. */
  readonly dailyNote?: string;
  /** The order in which its cards are typed. */
  readonly typing: string;
  /** The options in a word or two, where they are worth any. */
  describe?(options: Options): string;
  /** What each level means. `Extra` follows them in their dialog. */
  readonly levels?: Readonly<Record<Level | "any", string>> & {
    readonly note?: string;
    readonly Extra?: FunctionComponent;
  };
  /** Loads its part of the odds. Games that give the same part share it. */
  odds?(): Promise<Odds>;
  /** Pages that its rules lead on to. */
  readonly pages?: readonly { readonly title: string; open(): unknown }[];
  /** Games that give the same title share the group. */
  readonly settings?: { readonly title: string; readonly switches: Switches };
  readonly Statistics?: FunctionComponent<{ records: readonly TryRecord[] }>;
}

/** How often a game is won. It is live in the dialog, and not on the page to read, which has no script. */
export type Odds = FunctionComponent<{ isLive: boolean; Heading: "h2" | "h3" }>;

/** By the name of the setting. */
export type Switches = Readonly<Record<string, readonly string[]>>;
