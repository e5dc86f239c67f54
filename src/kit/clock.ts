export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns the function that cancels the call. */
  after(milliseconds: number, callback: () => void): () => void;
}
