import { GameError } from "../../cards/error.ts";
import { readChallenge } from "../../engine/challenge/fragment.ts";
import { factsOf, type PlayerResult, type Post } from "../../engine/challenge/group.ts";
import { keyOf } from "../../engine/challenge/moves.ts";
import { nameKey } from "../../engine/challenge/player.ts";
import { idOfTry } from "../../engine/challenge/version1.ts";
import { latestDay } from "../../engine/daily.ts";
import { pastOf } from "../../engine/history.ts";
import { LinkError, readLink } from "../../engine/link.ts";
import type { AppState } from "../state/app.ts";
import { changeFacts, factsIn } from "./facts.ts";
import { LearnFirst, needsLesson } from "./learn-first.tsx";
import { openRanking } from "./ranking.tsx";
import { enrol } from "./self.ts";
import { hasFinished, standingsOn } from "./standings.ts";
import { textsOf } from "./texts/index.ts";

export { prepare } from "./texts/index.ts";

/**
 * A game from a link of version 1 comes with no id but that of its try. Where that try is in this browser's history,
 * or the very same game was taken over from format 3, its player is known.
 */
function recognise(app: AppState, post: Post): Post {
  const { setup, results } = post.challenge;
  const facts = factsIn(app);
  const ownTries = pastOf(app.store.loadHistory(setup)).tries.map(({ id }) => idOfTry(setup, id));
  const stored = facts.challenges(setup).flatMap((challenge) => challenge.results);
  const gameOf = ({ performance, played }: PlayerResult): string => keyOf({ performance, played });

  const players = post.players.map((player) => {
    const result = results.find((each) => each.player === player.id);
    if (player.changed > 0 || !result) return player;
    if (ownTries.includes(player.id)) return { ...player, changed: 1, sameAs: enrol(app).id };
    const twin = facts
      .players()
      .filter(
        ({ id, name, changed }) =>
          id !== player.id && nameKey(name) === nameKey(player.name) && changed === 0,
      )
      .find(({ id }) =>
        stored.some((each) => each.player === id && each.played && gameOf(each) === gameOf(result)),
      );
    return twin && !stored.some((each) => each.player === player.id)
      ? { ...player, sameAs: twin.id }
      : player;
  });
  return { ...post, players };
}

async function welcome(app: AppState, post: Post): Promise<void> {
  const isNews = changeFacts(app, (facts) => facts.add(factsOf(post), app.store.nextOrder())) > 0;
  app.groups.linked.value = post.group.id;
  const { own, others } = standingsOn(app);
  if (own && others.length === 0) app.selection.say(() => textsOf(app).ownLink);
  else if (hasFinished(app, own?.performance)) await (isNews && openRanking(app));
  else if (needsLesson(app)) await app.dialogs.open(async () => ({ default: LearnFirst }));
}

/** Takes in the challenge of a link whose deal is on the table. The player is told why a link is not received. */
export default async function receiveChallenge(
  app: AppState,
  query: string,
  fragment: string,
): Promise<"received" | "refused" | "newer"> {
  const { games, clock, notices } = app;
  notices.retract("challenge");
  let post: Post;
  try {
    const deal = (await readLink(query, games, latestDay(clock.now())))?.setup;
    if (!deal) throw new GameError("damaged-challenge", "The challenge names no deal.");
    post = readChallenge(games, deal, fragment);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    if (error instanceof LinkError) await notices.report(error);
    else notices.showOnce({ topic: "challenge", wording: () => textsOf(app).badLink[error.code] });
    return error.code === "newer-challenge" ? "newer" : "refused";
  }
  await welcome(app, recognise(app, post));
  return "received";
}
