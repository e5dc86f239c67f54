/** Texts in two wordings: for rows that lie as rows, and for rows that stand as columns, aces on top. */
export interface Oriented<T> {
  readonly rows: T;
  readonly columns: T;
}

/** The words that depend on how the rows lie. "Before" is towards the aces. */
export interface Directions {
  readonly line: string;
  readonly lines: string;
  /** Adverbs: "on the left", "above". */
  readonly before: string;
  readonly after: string;
  /** Of a card's name with its article: "left of the six of cups". */
  beforeThe(the: string): string;
  afterThe(the: string): string;
}

export const orient = <T>(
  { rows, columns }: Oriented<Directions>,
  word: (directions: Directions) => T,
): Oriented<T> => ({
  rows: word(rows),
  columns: word(columns),
});
