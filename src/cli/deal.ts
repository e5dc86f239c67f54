import type { Command } from "commander";
import { randomInt } from "node:crypto";
import { LAST_DEAL, readDealNumber } from "../cards/deal.ts";
import type { Game } from "../library/games.ts";
import { deal } from "../library/layout.ts";
import { dealAfter } from "../library/odds.ts";
import { examples, gameArgument, jsonOption, wholeNumber } from "./options.ts";
import { writeLine } from "./output/streams.ts";
import { strong, titleOf } from "./output/style.ts";
import { drawTable } from "./output/table.ts";

interface DealOptions {
  deal?: number;
  count: number;
  json?: true;
}

async function printDeals(game: Game, { deal: chosen, count, json }: DealOptions): Promise<void> {
  const first = chosen ?? randomInt(1, LAST_DEAL + 1);
  const bare = !json && !process.stdout.isTTY;
  if (bare && !chosen) console.error(titleOf(game, `${count > 1 ? "from " : ""}deal ${first}`));
  for (let offset = 0; offset < count; offset++) {
    const number = dealAfter(first, offset);
    const cards = deal(game, number);
    if (json) await writeLine(JSON.stringify({ game, deal: number, cards }));
    else if (bare) await writeLine(cards.join(" "));
    else await writeLine(`${strong(titleOf(game, `deal ${number}`))}\n\n${drawTable(game, cards)}\n`);
  }
}

export function addDeal(program: Command): void {
  program
    .command("deal")
    .summary("print numbered deals")
    .description("Print numbered deals: as tables on a terminal, one layout a line into a pipe or a file.")
    .addArgument(gameArgument())
    .option("--deal <N>", `the first deal, 1 to ${LAST_DEAL} (default: one at random)`, readDealNumber)
    .option("--count <K>", "print deals N, N+1 and so on", wholeNumber("--count", 1, LAST_DEAL), 1)
    .addOption(jsonOption())
    .addHelpText("after", examples("deal buchi --deal 7", "deal lacune --deal 1 --count 100 > layouts.txt"))
    .action(printDeals);
}
