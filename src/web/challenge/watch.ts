import type { RivalGame } from "../../engine/rivals.ts";
import type { AppState } from "../state/app.ts";
import { ownResult } from "./own-game.ts";
import { textsOf } from "./texts/index.ts";

/** Any game helps before the player has a result. After a loss, a win still shows how the next try can be won. */
export function isWatchingHelp(app: AppState, rival: RivalGame): boolean {
  const own = ownResult(app, rival);
  return !own || (!own.won && rival.performance.won);
}

export async function watch(app: AppState, rival: RivalGame): Promise<void> {
  const { setup, moves, name } = rival;
  await app.viewer.open({ title: () => textsOf(app).gameOf(name), setup, moves, plays: true });
  if (!app.viewer.current.peek()) return;
  if (isWatchingHelp(app, rival)) app.play.markHelped();
  app.dialogs.close();
}
