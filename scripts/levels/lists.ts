import { arrangementsOf } from "../../src/cards/suits.ts";
import { type Level, LEVELS } from "../../src/engine/level.ts";
import { DECKS, type GameWithAces } from "../../src/games/gaps/deals.ts";
import { type LevelDeal, levelDeals, type ListedFill } from "../../src/games/gaps/levels.ts";
import { modelWins } from "../../src/games/gaps/player.ts";
import { rimpiattinoLayout } from "../../src/games/rimpiattino/deals.ts";
import { levelOf } from "../../src/games/rimpiattino/enigma/level-of.ts";
import { easyDeals, enigmaDeals } from "../../src/games/rimpiattino/levels.ts";
import { enigmasOf } from "./enigma.ts";
import { countFaults, judge, LENGTH, type Range, stepsOf, stepsText } from "./entries.ts";
import { gapsDealsOf, isProved, positionOf } from "./gaps.ts";
import { MONTANA_LISTS } from "./montana.ts";
import { moduleText, type PinnedList, take } from "./pinned.ts";
import { easyDealsFrom, isEasy } from "./rimpiattino.ts";
import { rivalWins } from "./rival.ts";
import { FRESH_SEED, STANDARD } from "./trials.ts";

const GAMES: readonly GameWithAces[] = ["lacune", "buchi"];
const FILLS: readonly ListedFill[] = ["right", "left", "both"];

// Each list of a game has a range of deal numbers to itself, far below those of the daily deals.
const RANGE = 10_000_000;
const FIRST_ENIGMA: Readonly<Record<Level, number>> = { hard: RANGE, medium: 2 * RANGE, easy: 10 * RANGE };

const MODEL_WINS: Readonly<Record<Level, Range>> = { easy: [0.7, 1], medium: [0.25, 0.45], hard: [0, 0.1] };
const RIVAL_WINS: Readonly<Record<GameWithAces, Record<Level, Range>>> = {
  lacune: { easy: [0.3, 1], medium: [0, 1], hard: [0, 0.1] },
  buchi: { easy: [0.4, 1], medium: [0, 1], hard: [0, 0.1] },
};

function gapsText(game: GameWithAces, deals: readonly LevelDeal[]): string {
  const orders = arrangementsOf(DECKS[game]);
  const entries = stepsOf(deals.map(({ deal }) => deal)).map(
    (step, i) => step * orders.length + orders.indexOf(deals[i].suits),
  );
  return moduleText("Each deal as its step from the one before × 24 + its order of aces.", entries);
}

const enigmaList = (level: Level): PinnedList => ({
  name: `enigma-${level}`,
  file: new URL(`../../src/games/rimpiattino/levels/${level}.ts`, import.meta.url),
  make: () => stepsText(take(enigmasOf(level, FIRST_ENIGMA[level]), LENGTH)),
  async check(sample) {
    const deals = await enigmaDeals(level);
    const tested = deals.slice(0, sample);
    const strays = tested.filter(({ deal }) => levelOf(rimpiattinoLayout(deal)) !== level);
    return {
      faults: [...countFaults(deals), ...strays.map(({ deal }) => `deal ${deal} is not ${level}.`)],
      summary: `${tested.length - strays.length} deals have their level`,
    };
  },
});

const rimpiattinoList: PinnedList = {
  name: "rimpiattino-easy",
  file: new URL("../../src/games/rimpiattino/levels/rimpiattino-easy.ts", import.meta.url),
  make: () => stepsText(take(easyDealsFrom(RANGE), LENGTH)),
  async check(sample) {
    const deals = await easyDeals();
    const tested = deals.slice(0, sample);
    const strays = tested.filter(({ deal }) => !isEasy(rimpiattinoLayout(deal)));
    return {
      faults: [...countFaults(deals), ...strays.map(({ deal }) => `deal ${deal} is not easy.`)],
      summary: `${tested.length - strays.length} deals are won by the third try`,
    };
  },
};

const gapsList = (game: GameWithAces, fill: ListedFill, level: Level): PinnedList => ({
  name: `${game}-${fill}-${level}`,
  file: new URL(`../../src/games/gaps/levels/${game}-${fill}-${level}.ts`, import.meta.url),
  make() {
    const from = RANGE * (1 + FILLS.indexOf(fill) * LEVELS.length + LEVELS.indexOf(level));
    return gapsText(game, take(gapsDealsOf(game, fill, level, from), LENGTH));
  },
  async check(sample) {
    const deals = await levelDeals(game, fill, level);
    const positions = deals.slice(0, sample).map((deal) => positionOf(game, fill, deal));
    const unproved = deals.slice(0, sample).filter((_, i) => !isProved(positions[i]));
    const modelGames = positions.map((position, i) =>
      modelWins(position, { ...STANDARD[i % STANDARD.length], seed: FRESH_SEED + i }),
    );
    const model = judge("model", modelGames, MODEL_WINS[level]);
    const rival = judge("rival", positions.map(rivalWins), RIVAL_WINS[game][level]);
    const proofFaults = unproved.map(({ deal }) => `deal ${deal} has no proof.`);
    return {
      faults: [...countFaults(deals), ...proofFaults, ...model.faults, ...rival.faults],
      summary: `${positions.length - unproved.length} deals are proved, ${model.summary}, ${rival.summary}`,
    };
  },
});

export const LISTS: readonly PinnedList[] = [
  rimpiattinoList,
  ...LEVELS.map(enigmaList),
  ...GAMES.flatMap((game) => FILLS.flatMap((fill) => LEVELS.map((level) => gapsList(game, fill, level)))),
  ...MONTANA_LISTS,
];
