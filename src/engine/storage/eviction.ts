import { isLeft, isUnfinished, type Save } from "../session.ts";
import type { StoredSave } from "./save.ts";

/** Each kind has its own room, and what was imported has as much again, so that none pushes out another. */
const ROOM = { left: 20, finished: 100, untouched: 10 };

function kindOf(save: Save): keyof typeof ROOM {
  if (isLeft(save)) return "left";
  return save.result ? "finished" : "untouched";
}

/** Takes the saves with the latest first. A game in progress, a stage and today's deals are always kept. */
export function savesToEvict(saves: readonly StoredSave[], today: string): StoredSave[] {
  const rooms = { own: { ...ROOM }, imported: { ...ROOM } };
  return saves.filter((save) => {
    const { stage, day = "" } = save.setup;
    if (isUnfinished(save) || stage || day >= today) return false;
    return rooms[save.imported ? "imported" : "own"][kindOf(save)]-- <= 0;
  });
}
