import type { RivalGame } from "../../engine/rivals.ts";
import { asDealt } from "../../engine/setup.ts";
import type { AppState } from "../state/app.ts";
import { ownResult } from "./own-game.ts";

/** Those that the player has no result for yet, the latest first. */
export const openChallenges = (app: AppState): RivalGame[] =>
  app.rivals.list().filter((rival) => !ownResult(app, rival));

export async function goToChallenge(app: AppState, rival: RivalGame): Promise<void> {
  if (await app.navigation.openDeal(asDealt(rival.setup))) app.dialogs.close();
}
