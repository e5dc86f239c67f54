import { vi } from "vitest";
import { hashText } from "../src/cards/shuffle.ts";
import { solve, start } from "../src/index.ts";
import receiveChallenge, { prepare } from "../src/web/challenge/receive.ts";
import { rename } from "../src/web/challenge/self.ts";
import { sendTo } from "../src/web/challenge/send.tsx";
import { standingsOn } from "../src/web/challenge/standings.ts";
import { playedAtRandom } from "./challenges.ts";
import { markupOf, visit } from "./table.ts";

// People who send each other challenges, each on a phone of their own. A link starts at its `?`.

export const DEAL = "?game=rimpiattino&deal=3";

async function opened(visiting, link) {
  const app = await visiting;
  await prepare(app);
  const { search, hash } = new URL(link, "https://example.org");
  return Object.assign(app, { outcome: hash && (await receiveChallenge(app, search, hash)) });
}

/** A new browser, on which `link` is opened. `seed` gives it random numbers of its own. */
export async function phone(name, link = DEAL, { seed = name, ...given } = {}) {
  let drawn = 0;
  const random = () => hashText(`${seed} ${link} ${drawn++}`);
  const app = await opened(visit(link.split("#")[0], { ...given, random }), link);
  rename(app, name);
  return app;
}

export const open = (app, link) => opened(app.visit(link.split("#")[0]), link);

/** Each arrangement of the Rimpiattino on the table, with the moves and the score that it leads to. */
export function endsOf(app) {
  const { game, layout } = app.play.setup.value;
  return solve(start("rimpiattino", layout)).arrangements.map(({ suits, won }) => {
    let state = game.start(layout, { suits });
    const moves = [];
    while (game.outcome(state) === "playing") {
      moves.push(game.legalMoves(state)[0]);
      state = game.play(state, moves.at(-1));
    }
    return { suits, won, moves, score: game.score(state) };
  });
}

/** Another try at Rimpiattino, which ends with a win (`true`), a loss (`false`) or this score. */
export function playTo(app, end) {
  const { suits, moves } = endsOf(app).find(({ won, score }) => end === won || end === score);
  app.navigation.retry({ suits });
  app.play.makeMoves(...moves);
  return app;
}

/** Plays any game to an end, from its start. */
export const playOut = (app) => app.play.makeMoves(...playedAtRandom(app.play.setup.value, 1).moves);

/** To the group on the deal, or else to a new one. */
export async function send(app, group = standingsOn(app).groups[0]?.id ?? app.random()) {
  const deliver = vi.fn(async () => true);
  await sendTo(app, group, deliver);
  const [[, text, link]] = deliver.mock.calls;
  return { text, link, group };
}

export const textOf = (...args) =>
  markupOf(...args)
    .replace(/(<[^>]*>|\s)+/g, " ")
    .trim();

export const dialogOf = (app) => (app.dialogs.current.value ? textOf(app, app.dialogs.current.value) : null);

/** The ranking of the deal on the table, as in "1 Anna won 2", "2 Bruno 27". */
export const rankingIn = (app, setup) =>
  standingsOn(app, setup).ranking.map(
    ({ place, person, performance: { won, score, ...rest } }) =>
      `${place} ${person.name} ${won ? `won ${rest.try}` : score}`,
  );
