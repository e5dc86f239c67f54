import type { Ended } from "./history.ts";
import { dealKey, rulesKey, type Setup } from "./setup.ts";

export const LONGEST_NAME = 24;

/** The figures by which two games on one deal are compared. */
export type Performance = Required<
  Pick<Ended, "try" | "score" | "helped" | "redeals" | "undos" | "elapsed">
> & {
  readonly won: boolean;
};

/** A game that someone has sent. There is one for each name and deal. */
export interface RivalGame {
  /** Empty if the sender gave none. */
  readonly name: string;
  /** As the rival played it, set suits included, so that `moves` replay on it. */
  readonly setup: Setup;
  readonly moves: readonly unknown[];
  readonly performance: Performance;
  /** A hash of the sender's try, by which a reply is known to its challenger. */
  readonly tag: number;
  /** The player's own, where it came in a reply: this device's history may not hold it. */
  readonly own?: Performance;
}

/** Equal for one name, however it is spaced or capitalised. */
export const nameKey = (name: string): string => name.normalize().trim().replace(/\s+/g, " ").toLowerCase();

/** The same cards under the same rules, whatever the suits. */
export const isSameChallenge = (a: Setup, b: Setup): boolean =>
  dealKey(a) === dealKey(b) && rulesKey(a.game, a.options) === rulesKey(a.game, b.options);

/** The first win on a deal stands, and until then the latest try, at its best score. */
export function supersedes(sent: Performance, known: Performance): boolean {
  if (sent.won) return !known.won || sent.try < known.try;
  return !known.won && (sent.try - known.try || sent.score - known.score) > 0;
}

/** Of one name and deal. An old link, opened again, changes nothing. */
export function mergeRivalGames(known: RivalGame, sent: RivalGame): RivalGame {
  // Results under different rules cannot be weighed against each other.
  if (!isSameChallenge(known.setup, sent.setup)) return sent;
  const own = sent.own && (!known.own || supersedes(sent.own, known.own)) ? sent.own : known.own;
  return { ...(supersedes(sent.performance, known.performance) ? sent : known), own };
}
