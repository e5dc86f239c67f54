import { performanceOfTry, resultOn } from "../../engine/challenge/comparison.ts";
import { tagOf } from "../../engine/challenge/fragment.ts";
import { pastOf, type Try } from "../../engine/history.ts";
import { isSameChallenge, type Performance, type RivalGame } from "../../engine/rivals.ts";
import { currentTry, outcomeOf, resume, type Session, stateOf } from "../../engine/session.ts";
import type { Setup } from "../../engine/setup.ts";
import type { AppState } from "../state/app.ts";

// The player's side of a challenge.

const triesOn = ({ store }: AppState, setup: Setup): readonly Try[] => pastOf(store.loadHistory(setup)).tries;

/** Whether a game in a link was played here, under whatever name it was sent. */
export const isOwn = (app: AppState, { setup, tag }: RivalGame): boolean =>
  triesOn(app, setup).some(({ id }) => tagOf(id) === tag);

/** Null until it has a result. */
function finishedGame(session: Session, name: string): RivalGame | null {
  const { setup, moves } = session;
  const own = currentTry(session);
  const performance = own && performanceOfTry(setup.game, own);
  // The moves must lead to the end that the record tells of.
  const isAtRecord =
    outcomeOf(session) === own?.result && setup.game.score(stateOf(session)) === performance?.score;
  return isAtRecord ? { name, tag: tagOf(own.id), setup, moves, performance } : null;
}

/** The first win on a deal, and until then the latest loss. A reply may tell of one that this browser never saw. */
export function ownResult(
  app: AppState,
  { setup, own }: Pick<RivalGame, "setup" | "own">,
): Performance | undefined {
  const session = app.play.session.value;
  const onTable = isSameChallenge(setup, session.setup) ? finishedGame(session, "") : null;
  return resultOn(setup, triesOn(app, setup), onTable?.performance, own);
}

/** A player who has lost and is trying again has not. */
export const hasFinished = ({ play }: AppState, result?: Performance): boolean =>
  !!result && (result.won || play.outcome.value !== "playing");

/** The game that stands for the player on the deal on the table, if its moves are still saved. */
export function gameToSend(app: AppState): RivalGame | undefined {
  const { store, settings, navigation } = app;
  const session = app.play.session.value;
  const { setup, tries, helped } = session;
  const saved = navigation
    .savesOfDeal(setup)
    .flatMap((save) => (isSameChallenge(save.setup, setup) && store.loadSave(save.setup)) || [])
    .map((save) => ({ ...resume(save), tries, helped }));
  const games = [session, ...saved].flatMap(
    (each) => finishedGame(each, settings.value.playerName ?? "") ?? [],
  );
  const result = ownResult(app, { setup });
  const isResult = ({ performance }: RivalGame): boolean => performance.won === result?.won;
  const exact = games.find((game) => isResult(game) && game.performance.try === result?.try);
  if (exact || !result?.won) return exact ?? games[0];
  // Once the moves of the first win are gone, a later win carries its figures.
  const later = games.find(isResult);
  return later ? { ...later, performance: { ...result, redeals: later.performance.redeals } } : games[0];
}
