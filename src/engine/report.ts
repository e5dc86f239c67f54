import type { Card } from "../cards/card.ts";
import type { Heads } from "../cards/suits.ts";

/** How the command tells a game's solution to people and to spreadsheets. In JSON it stands as it is. */
export interface Report<State, Found> {
  /** The cards as they lie. */
  table(state: State, solution: Found, paint: Painter): string;
  /** In place of the verdict's own word, where that would mislead. */
  headline?(solution: Found): string | undefined;
  /** Goes on from the verdict, on its line: "in 3 of the 24 arrangements". */
  grounds(solution: Found): string;
  /** What lies behind the verdict. It may be empty. */
  details(solution: Found, paint: Painter): string;
  /** The columns of `--csv` after the verdict. */
  readonly columns: readonly string[];
  row(solution: Found): Row;
}

export type Row = Readonly<Record<string, string | number | null | undefined>>;

/** The command knows whether a terminal takes colour, which a game cannot. */
export interface Painter {
  strong(text: string): string;
  faint(text: string): string;
  /** Three columns wide. */
  card(card: Card): string;
  /** The cards under their place numbers. Null is a gap. With `heads`, each row starts with its ace. */
  table(cells: readonly (Card | null)[], heads?: Heads): string;
}

export const grouped = (number: number): string => number.toLocaleString("en");

export const counted = (number: number, noun: string): string =>
  `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;

export const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** Items of one width, in columns that read downward. */
export function inColumns(items: readonly string[], columns: number): string {
  const height = Math.ceil(items.length / columns);
  const lineOf = (line: number) => items.filter((_, index) => index % height === line).join("    ");
  return Array.from({ length: height }, (_, line) => lineOf(line).trimEnd()).join("\n");
}
