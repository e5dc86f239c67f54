import progress from "cli-progress";
import type { Command } from "commander";
import { availableParallelism, constants } from "node:os";
import { LAST_DEAL, readDealNumber } from "../cards/deal.ts";
import type { Survey } from "../engine/analysis.ts";
import type { Game } from "../engine/game.ts";
import { counted, grouped, percent, type Row } from "../engine/report.ts";
import { listOf } from "../library/arguments.ts";
import {
  counterOf,
  dealAfter,
  DEFAULT_NODES,
  type Estimate,
  estimateOf,
  gamesWithModel,
  gamesWithOdds,
  readSurvey,
} from "../library/odds.ts";
import { countOnThreads } from "./jobs/count.ts";
import {
  addFormatFlags,
  addGameFlags,
  allFlagValues,
  examples,
  examplesOfGames,
  flagValues,
  gameArgument,
  suitsOption,
  wholeNumber,
} from "./options.ts";
import { type Format, printerOf, type Printout } from "./output.ts";
import { painterOf, paragraphs, strong, titleOf } from "./painter.ts";

const MOST_JOBS = 256;
const INTERRUPTED = 128 + constants.signals.SIGINT;

interface OddsFlags extends Format, Record<string, unknown> {
  jobs?: number;
}

/** A bar on standard error, drawn only where that is a terminal. */
function startProgress(deals: number): progress.SingleBar {
  const bar = new progress.SingleBar({
    format: "{bar} {percentage}%  {value} of {total} deals, {eta_formatted} left",
    // Until there is a pace to go by, the estimate is zero or no number.
    formatTime: (seconds, ...rest) => (seconds > 0 ? progress.Format.TimeFormat(seconds, ...rest) : "?"),
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    etaBuffer: 200,
    // Turning line wrap off would outlast a process that is killed.
    linewrap: true,
    clearOnComplete: true,
  });
  bar.start(deals, 0);
  return bar;
}

function rulesOf(game: Game, { options, sight }: Survey): Row {
  return sight === undefined ? flagValues(game, options) : { ...allFlagValues(game, options), sight };
}

function drawShares(estimate: Estimate, { nodes, sight }: Survey): string {
  const { deals, interval } = estimate;
  const share = (count: number) =>
    `${strong(percent(count / deals))} (${grouped(count)} of ${counted(deals, "deal")})`;
  const lines = [
    "won" in estimate
      ? `Won           ${share(estimate.won)}, by ${sight ? "a model of a player" : "following the hints"}`
      : `Winnable      ${share(estimate.winnable)}`,
    "unknown" in estimate &&
      estimate.unknown > 0 &&
      `Unknown       ${percent(estimate.unknown / deals)} (${grouped(estimate.unknown)}, at ${counted(nodes, "position")} a deal)`,
    `95% interval  ${interval.map(percent).join(" to ")}`,
  ];
  return lines.filter(Boolean).join("\n");
}

function drawEstimate(game: Game, survey: Survey, estimate: Estimate): string {
  const { from, options, sight } = survey;
  if (estimate.deals === 0) return "No deal was finished.";
  const title = titleOf(game, {
    deals: `${from} to ${dealAfter(from, estimate.deals - 1)}`,
    ...rulesOf(game, survey),
    suits: options.suits ?? (sight ? null : "in any order"),
  });
  const own = "won" in estimate ? undefined : counterOf(game).draw?.(estimate, painterOf(game));
  return paragraphs(strong(title), drawShares(estimate, survey), own);
}

function printoutOf(game: Game, survey: Survey, estimate: Estimate): Printout {
  const { from, options } = survey;
  const asked = { game: game.id, from, suits: options.suits ?? undefined, ...rulesOf(game, survey) };
  const [low, high] = estimate.interval;
  const numbers = Object.entries(estimate).filter(([, value]) => typeof value === "number");
  return {
    text: () => drawEstimate(game, survey, estimate),
    json: () => ({ ...asked, ...estimate }),
    row: () => ({ ...asked, ...Object.fromEntries(numbers), low, high }),
  };
}

async function run(game: Game, { jobs = availableParallelism(), json, csv, ...given }: OddsFlags) {
  const survey = readSurvey(game, given);
  const stop = new AbortController();
  // Not `once`: under npx, one Ctrl-C arrives twice.
  process.on("SIGINT", () => stop.abort());

  const bar = startProgress(survey.deals);
  const onProgress = (deals: number) => bar.update(deals);
  const counting = countOnThreads(game, survey, { jobs, signal: stop.signal, onProgress });
  const estimate = estimateOf(await counting.finally(() => bar.stop()));

  if (estimate.deals < survey.deals) {
    console.error(`Stopped after ${grouped(estimate.deals)} of ${counted(survey.deals, "deal")}.`);
    process.exitCode = INTERRUPTED;
  }
  await printerOf({ json, csv })(printoutOf(game, survey, estimate));
}

export function addOdds(program: Command): void {
  const defaults = gamesWithOdds()
    .map((game) => `${counterOf(game).defaultDeals} of ${game.id}`)
    .join(", ");
  const command = program
    .command("odds")
    .summary("count the deals that can be won")
    .description(
      "Count the deals that perfect play wins, or with --sight a model of a player. " +
        "With redeals and no --sight, count those that the game's hints win. " +
        "Ctrl-C reports those finished so far.",
    )
    .addArgument(gameArgument(gamesWithOdds()))
    .option("--deals <K>", `how many deals (default: ${defaults})`, wholeNumber("--deals", 1, LAST_DEAL))
    .option("--from <N>", "the first deal", readDealNumber, 1)
    .option("--jobs <J>", "threads to use (default: one a core)", wholeNumber("--jobs", 1, MOST_JOBS))
    .option(
      "--nodes <N>",
      "positions to search before a deal counts as unknown",
      wholeNumber("--nodes", 1, Number.MAX_SAFE_INTEGER),
      DEFAULT_NODES,
    )
    .option(
      "--sight <S>",
      `${listOf(gamesWithModel())}: a model plays, who sees S moves ahead and never undoes`,
    )
    .addOption(suitsOption())
    .addHelpText("after", examples(...examplesOfGames("odds")))
    .action(run);
  addGameFlags(command);
  addFormatFlags(command);
}
