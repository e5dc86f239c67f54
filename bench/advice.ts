// The games that the hints win, whether their estimates come true, and what their searches cost.
// No game here went into the weights, which are learnt on made-up redeals.

import { advise, hintsWin } from "../src/games/gaps/advice.ts";
import { begin } from "../src/games/gaps/analysis.ts";
import { dealLayout, DECKS } from "../src/games/gaps/deals.ts";
import { ADVICE_PLAY } from "../src/games/gaps/figures.ts";
import { cpuMilliseconds } from "./clock.ts";
import { compare, type Forecast } from "./forecasts.ts";
import { percent } from "./percent.ts";
import { percentile } from "./percentile.ts";

function playAll({ name, game, rules, deals, won: published }: (typeof ADVICE_PLAY)[number]): Forecast[] {
  const forecasts: Forecast[] = [];
  const times: number[] = [];
  let won = 0;
  for (let deal = 1; deal <= deals; deal++) {
    const chances: number[] = [];
    let round = -1;
    const first = begin(DECKS[game], dealLayout(game, deal), { suits: null, ...rules });
    const isWon = hintsWin(first, (state) => {
      const began = cpuMilliseconds();
      const advice = advise(state);
      // Only a round's first hint needs a long search: its line serves for those after it.
      if (state.redeals !== round) times.push(cpuMilliseconds() - began);
      round = state.redeals;
      if (advice.line.length === 0 && state.redeals > 0 && advice.verdict !== "winnable")
        chances.push(advice.chance);
      return advice;
    });
    won += Number(isWon);
    forecasts.push(...chances.map((chance) => ({ chance, isWon })));
  }
  const [usual, longest] = [0.95, 1].map((share) => percentile(times, share).toFixed(0));
  console.log(
    `${name}, ${Object.values(rules).join(", ")}: won ${won} of ${deals}, ${percent(won, deals)} (published: ${published})`,
  );
  console.log(
    `  A round's first hint takes ${usual} ms of CPU at the 95th percentile, and ${longest} ms at most`,
  );
  compare(forecasts);
  return forecasts;
}

const all = ADVICE_PLAY.flatMap(playAll);
console.log(
  `In all, with a peak of ${Math.round(process.resourceUsage().maxRSS / 1024)} MB, Node's own included`,
);
compare(all);
