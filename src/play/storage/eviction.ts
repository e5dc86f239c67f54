import { isLeft, isUnfinished, type Save } from "../session.ts";

/** Each kind has its own room, so that opening links and finishing or leaving games never push out one in progress. */
const ROOM = { unfinished: 20, left: 20, finished: 100, untouched: 10 };

function kindOf(save: Save): keyof typeof ROOM {
  if (isUnfinished(save)) return "unfinished";
  if (isLeft(save)) return "left";
  return save.tries.length > 0 || save.helped ? "finished" : "untouched";
}

export const newestFirst = (saves: readonly Save[]): Save[] =>
  saves.toSorted((a, b) => b.updated - a.updated);

export function savesToEvict(saves: readonly Save[]): Save[] {
  const left = { ...ROOM };
  return newestFirst(saves).filter((save) => left[kindOf(save)]-- <= 0);
}
