import { GameError } from "../../cards/error.ts";
import { type Challenge, readChallenge } from "../../engine/challenge/fragment.ts";
import { latestDay } from "../../engine/daily.ts";
import { LinkError, readLink } from "../../engine/link.ts";
import { nameKey, type RivalGame } from "../../engine/rivals.ts";
import type { AppState } from "../state/app.ts";
import { openComparison } from "./comparison.tsx";
import { hasFinished, isOwn, ownResult } from "./own-game.ts";
import { textsOf } from "./texts/index.ts";

export { prepare } from "./texts/index.ts";

/** Null if the link is bad, which the player is told. */
async function read(app: AppState, query: string, fragment: string): Promise<Challenge | null> {
  const { games, clock, notices } = app;
  notices.retract("challenge");
  try {
    const deal = (await readLink(query, games, latestDay(clock.now())))?.setup;
    if (!deal) throw new GameError("damaged-challenge", "The challenge names no deal.");
    return readChallenge(deal, fragment);
  } catch (error) {
    if (error instanceof LinkError) await notices.report(error);
    else if (error instanceof GameError)
      notices.showOnce({ topic: "challenge", wording: () => textsOf(app).badLink[error.code] });
    else throw error;
    return null;
  }
}

/** A reply reaches a whole group chat. A browser that knows no other player takes it for its own. */
function isAnswerToPlayer(app: AppState, answered: RivalGame): boolean {
  if (isOwn(app, answered)) return true;
  const { playerName } = app.settings.value;
  return playerName ? nameKey(playerName) === nameKey(answered.name) : !ownResult(app, answered);
}

/** Takes in the challenge of a link whose deal is on the table. */
export default async function receiveChallenge(
  app: AppState,
  query: string,
  fragment: string,
): Promise<void> {
  const challenge = await read(app, query, fragment);
  if (!challenge) return;
  const { sent, answered } = challenge;

  if (isOwn(app, sent)) {
    if (!answered) return app.selection.say(() => textsOf(app).ownLink);
    if (!isOwn(app, answered)) app.rivals.add(answered);
    return openComparison(app);
  }
  if (!answered) {
    app.rivals.add(sent);
    return hasFinished(app, ownResult(app, sent)) ? openComparison(app) : undefined;
  }
  if (isAnswerToPlayer(app, answered)) {
    app.rivals.add({ ...sent, own: answered.performance });
    return openComparison(app, isOwn(app, answered) ? {} : { ownName: answered.name });
  }
  app.rivals.add(answered);
  app.rivals.add(sent);
  return openComparison(app, { challenger: answered });
}
