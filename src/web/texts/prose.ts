import type { Fill } from "../../games/gaps/position.ts";

// What the texts of both languages are built from.

export interface Section {
  readonly title: string;
  readonly paragraphs: readonly string[];
}

/** What a refusal can say of the card at fault. `the` is its name with the article. */
export interface Culprit {
  readonly the: string;
  readonly rank: number;
  readonly suit: string;
  readonly fill: Fill;
}

export const section = (title: string, ...paragraphs: string[]): Section => ({ title, paragraphs });

export const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);
