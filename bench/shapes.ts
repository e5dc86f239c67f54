// The games that the hints win after a redeal from a given shape, beside the estimate. The hints seldom end a round
// with a poor chance, but people do. The seeds here are negative, and those that the weights were learnt on are not.

import { redealt, shapesOf } from "../scripts/chances/shapes.ts";
import { type Deck, FRENCH, NEAPOLITAN } from "../src/cards/card.ts";
import { hintsWin } from "../src/games/gaps/advice.ts";
import WEIGHTS from "../src/games/gaps/chance-weights.ts";
import { estimate } from "../src/games/gaps/chance.ts";
import { SHAPE_PLAY } from "../src/games/gaps/figures.ts";
import { type Fill, MOST_REDEALS } from "../src/games/gaps/position.ts";
import type { Shape } from "../src/games/gaps/settling.ts";
import { CHANCES, compare, type Forecast, isAbout } from "./forecasts.ts";
import { percent } from "./percent.ts";

const GAMES = 1000;

const chanceOf = (deck: Deck, fill: Fill, shape: Shape, redeals: number): number =>
  estimate(WEIGHTS[deck.ranks], { deck, fill, redeals }, shape);

function playOut(deck: Deck, fill: Fill, shape: Shape, redeals: number, game: number): Forecast {
  const next = { ...redealt(deck, fill, shape, -1 - game), redeals: redeals - 1, acesFixed: true };
  return { chance: chanceOf(deck, fill, shape, redeals), isWon: hintsWin(next) };
}

for (const { shape, deals } of SHAPE_PLAY) {
  const games = Array.from({ length: deals }, (_, game) => playOut(FRENCH, "left", shape, 1, game));
  const won = games.filter(({ isWon }) => isWon).length;
  console.log(
    `Lacune's last round from ${shape}: won ${won} of ${deals}, estimate ${percent(games[0].chance, 1)}`,
  );
}

for (const [name, deck, fill] of [
  ["Lacune", FRENCH, "left"],
  ["Buchi", NEAPOLITAN, "left"],
  ["Montana", FRENCH, "montana"],
  ["Addiction", FRENCH, "addiction"],
] as const) {
  const ends = shapesOf(deck).flatMap((shape) =>
    Array.from({ length: MOST_REDEALS }, (_, index) => ({ shape, redeals: index + 1 })),
  );
  console.log(name);
  for (const about of CHANCES) {
    const near = ends.filter(({ shape, redeals }) => isAbout(chanceOf(deck, fill, shape, redeals), about));
    const games = Array.from({ length: GAMES }, (_, game) => {
      const { shape, redeals } = near[Math.floor((game * near.length) / GAMES)];
      return playOut(deck, fill, shape, redeals, game);
    });
    compare(games);
  }
}
