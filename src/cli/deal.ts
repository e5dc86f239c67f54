import { type Command, Option } from "commander";
import { randomInt } from "node:crypto";
import { cardOf, rankOf, type Suit } from "../cards/card.ts";
import { LAST_DEAL, nextDeal, readDealNumber } from "../cards/deal.ts";
import { GameError } from "../cards/error.ts";
import type { Game } from "../engine/game.ts";
import { type Level, LEVELS } from "../engine/level.ts";
import { readLevel } from "../engine/link.ts";
import { counted } from "../engine/report.ts";
import { listedSetup, numberedSetup, ruleOf, type Setup } from "../engine/setup.ts";
import { ANALYSES } from "../games/analyses.ts";
import { GAMES } from "../games/index.ts";
import { optionNames, readRules } from "../library/arguments.ts";
import { rowsOf } from "../library/layout.ts";
import {
  addFormatFlags,
  addGameFlags,
  examples,
  examplesOfGames,
  flagValues,
  gameArgument,
  wholeNumber,
} from "./options.ts";
import { type Format, printerOf, type Printout } from "./output.ts";
import { painterOf, paragraphs, strong, titleOf } from "./painter.ts";

interface DealFlags extends Format, Record<string, unknown> {
  deal?: number;
  level?: Level;
  count: number;
}

function* runOfDeals(game: Game, first: number, count: number): Iterable<Setup> {
  for (let dealt = 0, deal = first; dealt < count; dealt++) {
    if (dealt > 0) deal = ANALYSES[game.id]?.nextDeal?.(deal) ?? nextDeal(deal);
    yield numberedSetup(game, deal);
  }
}

function numberedDeals(game: Game, flags: DealFlags): Iterable<Setup> {
  const { deal, count, json, csv } = flags;
  const idle = optionNames().find((name) => flags[name] !== undefined);
  if (idle) throw new GameError("bad-option", `--${idle} needs --level: it changes no numbered deal.`);
  const first = deal ?? randomInt(1, LAST_DEAL + 1);
  const hidesNumbers = !json && !csv && !process.stdout.isTTY;
  if (hidesNumbers && !deal) console.error(titleOf(game, { [count > 1 ? "from deal" : "deal"]: first }));
  return runOfDeals(game, first, count);
}

async function levelDeals(game: Game, level: Level, flags: DealFlags): Promise<Setup[]> {
  const rules = readRules(game, flags);
  const { levels, deals } = game.lists;
  if (!levels.includes(level))
    throw new GameError("bad-option", `${game.name} has one level only: ${levels}.`);
  const list = await deals(level, rules);
  if (flags.count > list.length) {
    throw new GameError("bad-number", `--count is too high: the list holds ${counted(list.length, "deal")}.`);
  }
  return list.slice(0, flags.count).map((listed) => listedSetup(game, listed, level, rules));
}

/** A deal that comes with its suits is shown as a position, which is how `solve` learns of them. */
function drawCards({ game, layout, given }: Setup, asTable: boolean): string {
  if (!given) return asTable ? painterOf(game).table(layout) : layout.join(" ");
  const suits = [...given] as Suit[];
  const cells = layout.map((card) => (rankOf(card) === 1 ? null : card));
  if (asTable) return painterOf(game).table(cells, suits);
  return rowsOf(game, cells)
    .flatMap((row, index) => [cardOf(1, suits[index]), ...row.map((cell) => cell ?? "-")])
    .join(" ");
}

/** A line names any rule but the default itself, so that it keeps it when lines are cut, sorted or joined. */
function lineOf(setup: Setup): string {
  const { game, options } = setup;
  const isUsual = ruleOf(game, options) === ruleOf(game, game.defaults);
  return `${isUsual ? "" : `${titleOf(game, flagValues(game, options))}: `}${drawCards(setup, false)}`;
}

export function printoutOf(setup: Setup): Printout {
  const { game, deal, level, options, given, layout } = setup;
  const facts = { deal, ...(level && { level, ...flagValues(game, options), suits: given }) };
  return {
    text: () =>
      process.stdout.isTTY
        ? `${paragraphs(strong(titleOf(game, facts)), drawCards(setup, true))}\n`
        : lineOf(setup),
    json: () => ({ game: game.id, ...facts, cards: layout }),
    row: () => ({ game: game.id, ...facts, cards: layout.join(" ") }),
  };
}

async function run(game: Game, flags: DealFlags): Promise<void> {
  const setups = flags.level ? await levelDeals(game, flags.level, flags) : numberedDeals(game, flags);
  const print = printerOf(flags);
  for (const setup of setups) await print(printoutOf(setup));
}

export function addDeal(program: Command): void {
  const command = program
    .command("deal")
    .summary("print numbered deals, or those of a level")
    .description("Print deals: as tables on a terminal, one layout a line into a pipe or a file.")
    .addArgument(gameArgument(GAMES))
    .option("--deal <N>", `the first deal, 1 to ${LAST_DEAL} (default: one at random)`, readDealNumber)
    .addOption(
      new Option("--level <LEVEL>", `take the deals from a level's list: ${LEVELS.join(", ")}`)
        .argParser(readLevel)
        .conflicts("deal"),
    )
    .option("--count <K>", "print K different deals", wholeNumber("--count", 1, LAST_DEAL), 1)
    .addHelpText("after", examples(...examplesOfGames("deal")))
    .action(run);
  addGameFlags(command);
  addFormatFlags(command);
}
