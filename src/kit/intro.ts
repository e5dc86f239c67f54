import type { Card } from "../cards/card.ts";
import type { Language } from "../cards/language.ts";

/** How a game shows in a search, or in the preview of a link. Only the build reads it. */
export interface Intro {
  /** On the preview picture: four, or three with a gap, which is null. */
  readonly cards: readonly (Card | null)[];
  /** The first is also the page's description, of which a search shows some 150 characters. */
  readonly lines: Readonly<Record<Language, readonly string[]>>;
}

/** The default export of a game's `web/intros.ts`, by the id of each variant. A game may do without. */
export type Intros = Readonly<Record<string, Intro>>;
