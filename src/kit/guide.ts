import type { Card } from "../cards/card.ts";
import type { Game } from "../engine/game.ts";
import type { Lazy, Table } from "./table.ts";
import type { Section } from "./texts/prose.ts";

/** What a game's page of rules adds to its `About`. It comes from `web/VIEW.guide.tsx`, which a game may do without. */
export interface Guide {
  /** What a search shows of the page. */
  readonly title: string;
  readonly description: string;
  /** The cards at the top. Each one's drawing is added to the offline copy. */
  readonly emblem?: readonly Card[];
  /** Under the picture of a fresh deal. */
  readonly dealCaption: string;
  /** How a move is made, ahead of the controls that all games share. */
  readonly moving: readonly string[];
  readonly chapters: readonly Chapter[];
}

export interface Chapter extends Section {
  /** A list after the paragraphs. */
  readonly points?: readonly (readonly [lead: string, text: string])[];
}

export type GuideModule = Lazy<(table: Table, game: Game) => Guide>;
