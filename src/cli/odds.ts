import type { Command } from "commander";
import { availableParallelism, constants } from "node:os";
import { LAST_DEAL, readDealNumber } from "../cards/deal.ts";
import type { Game } from "../library/games.ts";
import { isGaps } from "../play/setup.ts";
import { DEFAULT_DEALS, DEFAULT_NODES, type OddsOptions, oddsOf, readSurvey } from "../library/odds.ts";
import { countOnThreads } from "./jobs/count.ts";
import { examples, fillOption, gameArgument, jsonOption, suitsOption, wholeNumber } from "./options.ts";
import { drawOdds } from "./output/odds.ts";
import { startProgress } from "./output/progress.ts";
import { writeLine } from "./output/streams.ts";
import { counted, grouped } from "./output/style.ts";

const MOST_JOBS = 256;
const INTERRUPTED = 128 + constants.signals.SIGINT;

interface CommandOptions extends OddsOptions {
  jobs?: number;
  json?: true;
}

async function run(game: Game, { jobs = availableParallelism(), json, ...options }: CommandOptions) {
  const survey = readSurvey(game, options);
  const stop = new AbortController();
  // Not `once`: under npx, one Ctrl-C arrives twice.
  process.on("SIGINT", () => stop.abort());

  const bar = startProgress(survey.deals);
  const onProgress = (deals: number) => bar.update(deals);
  const counting = countOnThreads(survey, { jobs, signal: stop.signal, onProgress });
  const odds = oddsOf(await counting.finally(() => bar.stop()));

  if (odds.deals < survey.deals) {
    console.error(`Stopped after ${grouped(odds.deals)} of ${counted(survey.deals, "deal")}.`);
    process.exitCode = INTERRUPTED;
  }
  const { from, suits, fill } = survey;
  const asked = { game, from, suits, fill: isGaps(game) ? fill : undefined };
  await writeLine(json ? JSON.stringify({ ...asked, ...odds }) : drawOdds(survey, odds));
}

export function addOdds(program: Command): void {
  const defaults = Object.entries(DEFAULT_DEALS)
    .map(([game, deals]) => `${deals} of ${game}`)
    .join(", ");
  program
    .command("odds")
    .summary("count the deals that can be won")
    .description("Count the deals that perfect play wins. Ctrl-C reports those finished so far.")
    .addArgument(gameArgument(["rimpiattino", "lacune", "buchi"]))
    .option("--deals <K>", `how many deals (default: ${defaults})`, wholeNumber("--deals", 1, LAST_DEAL))
    .option("--from <N>", "the first deal", readDealNumber, 1)
    .option("--jobs <J>", "threads to use (default: one a core)", wholeNumber("--jobs", 1, MOST_JOBS))
    .addOption(suitsOption())
    .addOption(fillOption())
    .option(
      "--nodes <N>",
      "lacune and buchi: positions to search before a deal counts as unknown",
      wholeNumber("--nodes", 1, Number.MAX_SAFE_INTEGER),
      DEFAULT_NODES,
    )
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "odds rimpiattino",
        "odds rimpiattino --suits BCDS",
        "odds buchi --fill both --deals 200 --json",
      ),
    )
    .action(run);
}
