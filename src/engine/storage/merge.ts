import { sameMove } from "../../cards/move.ts";
import { cardMovesOf, currentTry, hasBegun, inherit, isHelped, isLeft, type Save } from "../session.ts";

/** The settings that the player has set, by name. The rest have their defaults. */
export type ChosenSettings = Readonly<Record<string, unknown>>;

export const isSameValue = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A list takes the other's items, and a table of choices those it lacks. Any other choice made here stands. */
export function mergeSettings(own: ChosenSettings, theirs: ChosenSettings): ChosenSettings {
  const merged = Object.entries(own).map(([name, value]) => {
    const other = theirs[name];
    if (Array.isArray(value) && Array.isArray(other)) return [name, [...new Set([...value, ...other])]];
    const areTables = [value, other].every((one) => typeof one === "object" && one !== null);
    return [name, areTables ? Object.assign({}, value, other, value) : value];
  });
  return { ...theirs, ...Object.fromEntries(merged) };
}

const resultOf = (save: Save) => currentTry(save)?.result;
const hasTry = ({ tries }: Save, id: string | null): boolean => tries.some((one) => one.id === id);
const startsWith = (moves: readonly unknown[], start: readonly unknown[]): boolean =>
  start.every((move, index) => sameMove(move, moves[index]));

/** Whether `later` is the same try, with all of the moves of `save` still on the table. */
export const contains = (later: Save, save: Save): boolean =>
  !hasBegun(save) ||
  (save.tryId === null
    ? startsWith(later.moves, save.moves)
    : later.tryId === save.tryId && startsWith(cardMovesOf(later), cardMovesOf(save)));

/** Whether `theirs` is `own` played further, so that nothing is lost when it takes its place. */
function succeeds(theirs: Save, own: Save): boolean {
  if (!hasBegun(theirs)) return false;
  if (!hasBegun(own)) {
    // A restart or a new game made here keeps its way back, and is not undone by the try that it gave up.
    const isLater = theirs.played > own.updated;
    const replaced = own.previous?.tryId;
    return replaced ? isLater && hasTry(theirs, replaced) : isLater || !hasTry(own, theirs.tryId);
  }
  if (theirs.tryId !== own.tryId && resultOf(own))
    return theirs.played > own.played && hasTry(theirs, own.tryId);
  if (resultOf(own) === "won") return false;
  if (theirs.tryId === own.tryId && resultOf(theirs) === "won") return true;
  const isGivenUp = isLeft(theirs) || resultOf(theirs) === "lost";
  return theirs.played > own.played && contains(theirs, own) && !isGivenUp;
}

/** `winner` with the tries of both, and stamped so that a table that shows `own` sees the change. */
function joined(winner: Save, own: Save, theirs: Save): Save {
  // A try won under format 1 does not say if it was helped, and must not take on the other's help.
  const tries = winner.tries.map((one) =>
    one.id === winner.tryId && one.result === "won" ? { ...one, helped: isHelped(winner) } : one,
  );
  const merged = inherit({ ...winner, tries }, [own, theirs]);
  const isUnchanged =
    winner === own &&
    isSameValue([merged.tries, merged.helped, merged.begunOn], [tries, own.helped, own.begunOn]);
  return isUnchanged ? own : { ...merged, updated: Math.max(winner.updated, own.updated + 1) };
}

/** Of two saves of one table this device's stays, unless the backup's goes on from it. `own` itself if nothing is new. */
export const mergeImported = (own: Save, theirs: Save): Save =>
  joined(succeeds(theirs, own) ? theirs : own, own, theirs);

const lastMoveOf = (save: Save): number => Math.max(save.played, save.previous?.played ?? 0);

/** A move, a leaving or a restart. */
function lastDeedOf(save: Save): number {
  const { played, previous } = save;
  const isRestart = previous && hasTry(save, previous.tryId);
  return Math.max(played, currentTry(save)?.leftAt ?? 0, isRestart && !hasBegun(save) ? previous.updated : 0);
}

/**
 * A tab of the release before does not see this one's moves. As between any two tabs the later move
 * stands, and moves that it would wipe out can be taken back.
 */
export function mergeFromOldTab(own: Save, theirs: Save): Save {
  const isLater = lastMoveOf(theirs) >= lastDeedOf(own);
  const isWonHereOnly = resultOf(own) === "won" && theirs.tryId === own.tryId;
  if (!isLater || isWonHereOnly) return joined(own, own, theirs);
  const wasSeen = lastMoveOf(theirs) === own.played || contains(theirs, own) || resultOf(own);
  const wipedBefore = own.previous?.tryId === theirs.tryId ? own.previous : null;
  const previous = wasSeen ? (theirs.previous ?? wipedBefore) : { ...own, previous: null };
  return joined({ ...theirs, previous }, own, theirs);
}
