// How many of the model player's lost games get a moment in their review, and how long a review takes.

import { adviseInSlices } from "../src/games/gaps/advice.ts";
import { Coach } from "../src/games/gaps/coach.ts";
import { dealLayout, DECKS } from "../src/games/gaps/deals.ts";
import { levelDeals } from "../src/games/gaps/levels.ts";
import { presentOf } from "../src/games/gaps/played.ts";
import { reviewGame } from "../src/games/gaps/review.ts";
import { type GapsState, isWon, start } from "../src/games/gaps/rules.ts";
import { decideInSlices } from "../src/games/gaps/ruling.ts";
import { finish } from "../src/games/gaps/solver/meter.ts";
import { surveyInSlices } from "../src/games/gaps/survey.ts";
import { modelGame } from "../tests/model-game.ts";
import { cpuMilliseconds } from "./clock.ts";
import { percentile } from "./percentile.ts";

const GAMES = Number(process.env.GAMES ?? 100);

const anyDeal = (options: Parameters<typeof start>[2]) => (deal: number) =>
  start(DECKS.lacune, dealLayout("lacune", deal), options);

async function mediumDeal(game: "lacune" | "buchi"): Promise<(turn: number) => GapsState> {
  const listed = await levelDeals(game, "right", "medium");
  return (turn) =>
    start(DECKS[game], dealLayout(game, listed[turn].deal), { fill: "right", suits: listed[turn].suits });
}

const TABLES = {
  Addiction: anyDeal({ fill: "addiction", redeals: 3 }),
  Montana: anyDeal({ fill: "montana", redeals: 2 }),
  "Lacune, right, two redeals": anyDeal({ fill: "right", suits: "CDHS", redeals: 2 }),
  "Lacune, right, medium": await mediumDeal("lacune"),
  "Buchi, right, medium": await mediumDeal("buchi"),
};

for (const [name, tableOf] of Object.entries(TABLES)) {
  const times: number[] = [];
  let [withMoment, withAny] = [0, 0];
  for (let turn = 1; times.length < GAMES; turn++) {
    const played = modelGame(tableOf(turn), turn);
    if (isWon(presentOf(played))) continue;
    const began = cpuMilliseconds();
    const { moments, wayBack } = await reviewGame(played, {
      coach: new Coach({
        decide: async (state, { nodes }) => finish(decideInSlices(state, { nodes })),
        advise: async (state) => finish(adviseInSlices(state, ({ nodes }) => ({ nodes }))),
      }),
      survey: async (...asked) => finish(surveyInSlices(...asked)),
      onProgress() {},
    });
    times.push(cpuMilliseconds() - began);
    if (moments.length > 0) withMoment++;
    if (moments.length > 0 || wayBack) withAny++;
  }
  const [median, longest] = [0.5, 1].map((share) => percentile(times, share).toFixed(0));
  console.log(
    `${name}: of ${GAMES} lost games ${withMoment} have a moment, ${withAny} that or a losing move; CPU median ${median} ms, longest ${longest} ms`,
  );
}
