export const LONGEST_NAME = 24;

/** Of two records of one id, the later `changed` stands. */
export interface Player {
  /** Random, from 1 to 4294967295. */
  readonly id: number;
  /** Empty until one is given, and for a player of an early release who gave none. */
  readonly name: string;
  /** In minutes since 1970, or more where that would not be after the change before. */
  readonly changed: number;
  /** The player has said "Sono io" of this other one, so the results of both are one person's. */
  readonly sameAs?: number;
}

/** Someone as a ranking shows them. */
export interface Person {
  /** The id that they play under now. */
  readonly id: number;
  /** All those that they have played under. */
  readonly ids: readonly number[];
  readonly name: string;
  /** From 1, among those of one name, in the order in which they took it. */
  readonly namesake: number;
}

/** Control characters, halves of a surrogate pair, and the marks that would turn the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u061C\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069]/gu;

/** A name as it is stored, sent and shown: on one line, and cut to `LONGEST_NAME` between two characters. */
export function cleanName(text: string): string {
  const line = text.normalize().replace(/\s/g, " ").replace(UNPRINTABLE, "").replace(/ +/g, " ").trim();
  return line.slice(0, LONGEST_NAME).replace(UNPRINTABLE, "").trim();
}

/** Equal for one name, however it is spaced or capitalised. */
export const nameKey = (name: string): string => cleanName(name).toLowerCase();

const MINUTE = 60_000;

export const changePlayer = (
  player: Player,
  changes: Partial<Pick<Player, "name" | "sameAs">>,
  now: number,
): Player => ({ ...player, ...changes, changed: Math.max(player.changed + 1, Math.floor(now / MINUTE)) });

export function mergePlayers(a: Player, b: Player): Player {
  const isLater = b.changed - a.changed || (b.sameAs ?? 0) - (a.sameAs ?? 0) || Number(b.name > a.name);
  return isLater > 0 ? b : a;
}

/** The player of this id, then the one that they are the same as, and so on to the one that they play under. */
export function aliasesFrom(players: readonly Player[], id: number): Player[] {
  const chain: Player[] = [];
  let next = players.find((player) => player.id === id);
  while (next && !chain.includes(next)) {
    const { sameAs } = next;
    chain.push(next);
    next = players.find((player) => player.id === sameAs);
  }
  if (!next) return chain;
  // Two browsers have each said that they are the other. The lower id stands for both.
  const [lowest] = chain.slice(chain.indexOf(next)).sort((a, b) => a.id - b.id);
  return [...chain.filter((player) => player !== lowest), lowest];
}

export const playsUnder = (players: readonly Player[], id: number): Player | undefined =>
  aliasesFrom(players, id).pop();

/** The people behind these ids, each once. */
export function peopleOf(players: readonly Player[], ids: readonly number[]): Person[] {
  const under = new Map(players.map(({ id }) => [id, playsUnder(players, id)!]));
  const people = [...new Set(ids.flatMap((id) => under.get(id) ?? []))].sort(
    (a, b) => a.changed - b.changed || a.id - b.id,
  );
  return people.map((player, index) => ({
    id: player.id,
    ids: [...under.keys()].filter((id) => under.get(id) === player),
    name: player.name,
    namesake: people.slice(0, index + 1).filter(({ name }) => nameKey(name) === nameKey(player.name)).length,
  }));
}
