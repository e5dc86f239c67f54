import type { Command } from "commander";
import { readDealNumber } from "../cards/deal.ts";
import { GameError, quote } from "../cards/error.ts";
import { LayoutError } from "../cards/notation/error.ts";
import { LayoutReader } from "../cards/notation/read.ts";
import type { Reading } from "../cards/notation/shape.ts";
import type { Analysis, Answer } from "../engine/analysis.ts";
import type { Game, Options } from "../engine/game.ts";
import { counted, grouped, type Row } from "../engine/report.ts";
import { ruleOf } from "../engine/setup.ts";
import { ANALYSES } from "../games/analyses.ts";
import { GAMES } from "../games/index.ts";
import { readRules } from "../library/arguments.ts";
import { analysisOf, playingOf } from "../library/state.ts";
import { Batch } from "./input/batch.ts";
import { type Chunks, chunksOf, readText } from "./input/source.ts";
import {
  addFormatFlags,
  addGameFlags,
  allFlagValues,
  BAD_INPUT,
  examples,
  examplesOfGames,
  flagValues,
  gameArgument,
  suitsOption,
} from "./options.ts";
import { complain, type Format, printerOf, type Printout } from "./output.ts";
import { painterOf, paragraphs, strong, titleOf } from "./painter.ts";

/** A computer has more to spare than the phone that the solver's default is meant for. */
const MEMORY = 1_000_000_000;
const VERDICTS = { winnable: "Winnable", unwinnable: "Unwinnable", unknown: "Unknown" };

interface SolveFlags extends Format, Record<string, unknown> {
  deal?: number;
  layout?: string;
  batch?: true;
  timeout: number;
}

/** What is asked of every layout. */
interface Question {
  readonly game: Game;
  readonly analysis: Analysis;
  readonly options: Options;
  readonly flags: SolveFlags;
}

function readSeconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new GameError("bad-number", `--timeout takes seconds above 0, as in 2.5, not ${quote(text)}.`);
}

/** A position brings its own suits, and a text may name its rule. A flag outweighs that rule. */
function optionsFor({ game, options, flags }: Question, { suits, rules = {} }: Reading): Options {
  if (suits && options.suits && suits !== options.suits) {
    throw new GameError(
      "bad-suits",
      `--suits ${options.suits} contradicts the position, whose rows have the suits ${suits}.`,
    );
  }
  const flagged = Object.entries(options).filter(([name]) => flags[name] !== undefined);
  return game.settle({ ...rules, ...Object.fromEntries(flagged), suits: suits ?? options.suits });
}

function solveReading(question: Question, reading: Reading) {
  const { game, analysis, flags } = question;
  const options = optionsFor(question, reading);
  const suits = reading.suits ?? question.options.suits;
  const warnings = [
    ...Object.entries(allFlagValues(game, options)).map(([name, used]) => {
      const named = reading.rules?.[name] ?? used;
      return named !== used && `The text names ${name} ${named}, but --${name} ${used} was used.`;
    }),
    suits &&
      !options.suits &&
      !reading.rules &&
      `The rule ${ruleOf(game, options)} takes no suits: ${suits} was not used.`,
  ];
  const state = playingOf(game).start(reading.layout, options);
  const deadline = performance.now() + flags.timeout * 1000;
  const solution = analysis.solve(state, { memory: MEMORY, shouldStop: () => performance.now() > deadline });
  return { options, state, solution, warning: warnings.filter(Boolean).join(" ") || undefined };
}

/** The verdict and its grounds, on one line. */
const sumUp = ({ report }: Analysis, solution: Answer): string =>
  `${strong(report.headline?.(solution) ?? VERDICTS[solution.verdict])} ${report.grounds(solution)}.`;

/** With no solution, the cells are empty. */
function rowOf({ report }: Analysis, solution?: Answer): Row {
  const cells = solution && report.row(solution);
  return {
    verdict: solution?.verdict,
    ...Object.fromEntries(report.columns.map((name) => [name, cells?.[name]])),
  };
}

function answerOne(question: Question, reading: Reading): Promise<void> {
  const { game, analysis, flags } = question;
  const { options, state, solution, warning } = solveReading(question, reading);
  if (warning) complain(`Warning: ${warning}`);
  const paint = painterOf(game);
  return printerOf(flags)({
    text: () =>
      paragraphs(
        strong(titleOf(game, { deal: flags.deal, ...flagValues(game, options) })),
        analysis.report.table(state, solution, paint),
        sumUp(analysis, solution),
        analysis.report.details(solution, paint),
      ),
    json: () => ({ ...solution, warning }),
    row: () => ({ ...rowOf(analysis, solution), warning }),
  });
}

function answerLine(question: Question, line: number, reading: Reading): Printout {
  const { solution, warning } = solveReading(question, reading);
  if (warning) complain(`Warning for line ${line}: ${warning}`);
  return {
    text: () => `Line ${line}: ${sumUp(question.analysis, solution)}`,
    json: () => ({ line, ...solution, warning }),
    row: () => ({ line, ...rowOf(question.analysis, solution), warning, error: null }),
  };
}

function refuseLine({ analysis }: Question, line: number, error: GameError): Printout {
  const {
    message,
    code,
    line: named,
    text = null,
    missing = [],
    doubled = [],
  }: GameError & Partial<Omit<LayoutError, "code">> = error;
  return {
    text: () => (named === line ? message : `Line ${line}: ${message}`),
    json: () => ({ line, error: message, code, text, missing, doubled }),
    row: () => ({ line, ...rowOf(analysis), warning: null, error: message }),
  };
}

async function answerBatch(question: Question, chunks: Chunks): Promise<void> {
  const print = printerOf(question.flags);
  let lines = 0;
  let faults = 0;
  for await (const result of new Batch(new LayoutReader(question.game, GAMES), chunks).results()) {
    if ("note" in result) {
      complain(result.note);
      continue;
    }
    lines++;
    try {
      if ("error" in result) throw result.error;
      await print(answerLine(question, result.line, result.reading));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      faults++;
      // Set at once, in case a closed pipe ends the run.
      process.exitCode = BAD_INPUT;
      await print(refuseLine(question, result.line, error));
    }
  }
  if (lines === 0) throw new GameError("empty", "The batch holds no layout.");
  if (faults > 0) {
    throw new GameError("unreadable", `${grouped(faults)} of ${counted(lines, "line")} could not be read.`);
  }
}

function readOne(game: Game, text: string): Reading {
  try {
    return new LayoutReader(game, GAMES).read(text);
  } catch (error) {
    if (!(error instanceof LayoutError) || error.reason !== "several-layouts") throw error;
    throw new GameError(error.code, `${error.message} To solve each, add --batch.`);
  }
}

async function run(game: Game, file: string | undefined, flags: SolveFlags): Promise<void> {
  const { deal, layout, batch } = flags;
  // Bad options are told before any input is waited for.
  const question = {
    game,
    analysis: analysisOf(game),
    options: readRules(game, flags),
    flags,
  };
  const sources = [deal, layout, file].filter((source) => source !== undefined).length;
  if (sources > 1 || (sources === 0 && !batch)) {
    throw new GameError(
      "bad-option",
      "Give exactly one of --deal N, --layout TEXT, a file, or - for standard input.",
    );
  }
  if (deal && batch) throw new GameError("bad-option", "--batch reads layouts from a file or -, not --deal.");
  if (deal) return answerOne(question, { layout: [...game.deal(deal)], suits: null });
  const chunks = layout === undefined ? chunksOf(file ?? "-") : [Buffer.from(layout)];
  if (batch) return answerBatch(question, chunks);
  return answerOne(question, readOne(game, await readText(chunks)));
}

export function addSolve(program: Command): void {
  const command = program
    .command("solve")
    .description("tell whether a layout can be won, and how")
    .addArgument(gameArgument(GAMES.filter(({ id }) => ANALYSES[id])))
    .argument("[FILE]", "a file that holds the layout or position, or - for standard input")
    .option("--deal <N>", "solve a numbered deal", readDealNumber)
    .option("--layout <TEXT>", 'solve these cards, in reading order: "5C 2B 1S …"')
    .option("--batch", "read one layout a line, and answer each on a line")
    .option("--timeout <SECONDS>", "give up on a layout after this long", readSeconds, 60)
    .addOption(suitsOption())
    .addHelpText("after", examples(...examplesOfGames("solve")))
    .action(run);
  addGameFlags(command);
  addFormatFlags(command);
}
