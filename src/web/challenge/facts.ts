import { openFacts, type StoredFacts } from "../../engine/storage/facts.ts";
import type { AppState } from "../state/app.ts";

/** Whatever reads them is drawn again when they change. */
export function factsIn({ games, store, groups }: AppState): StoredFacts {
  void groups.changes.value;
  return openFacts(games, store.items);
}

export function changeFacts<T>({ games, store, groups }: AppState, change: (facts: StoredFacts) => T): T {
  const result = change(openFacts(games, store.items));
  groups.changes.value++;
  return result;
}
