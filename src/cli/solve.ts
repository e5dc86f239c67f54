import type { Command } from "commander";
import { setFlagsFromString } from "node:v8";
import type { Layout } from "../cards/card.ts";
import { readDealNumber } from "../cards/deal.ts";
import { GameError, quote } from "../cards/error.ts";
import type { LayoutError } from "../cards/notation/error.ts";
import type { Fill } from "../games/gaps/position.ts";
import { type Game, readOptions } from "../library/games.ts";
import { isGaps } from "../play/setup.ts";
import { deal, parse, shapeOf } from "../library/layout.ts";
import { solve } from "../library/solve.ts";
import { start } from "../library/state.ts";
import { readBatch } from "./input/batch.ts";
import { type Chunks, chunksOf, readText, unwrap } from "./input/source.ts";
import { BAD_INPUT, examples, fillOption, gameArgument, jsonOption, suitsOption } from "./options.ts";
import { drawSolution, sumUp } from "./output/solution.ts";
import { writeLine } from "./output/streams.ts";
import { counted, grouped, titleOf } from "./output/style.ts";

/** A computer has more to spare than the phone that the solver's default is meant for. */
const MEMORY = 1_000_000_000;

interface SolveOptions {
  deal?: number;
  layout?: string;
  batch?: true;
  suits?: string;
  fill?: Fill;
  timeout: number;
  json?: true;
}

function readSeconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new GameError("bad-number", `--timeout takes seconds above 0, as in 2.5, not ${quote(text)}.`);
}

function solveLayout(game: Game, layout: Layout, { suits, fill, timeout }: SolveOptions) {
  const state = start(game, layout, { suits, fill });
  const deadline = performance.now() + timeout * 1000;
  return {
    state,
    solution: solve(state, { memory: MEMORY, shouldStop: () => performance.now() > deadline }),
  };
}

function answerOne(game: Game, layout: Layout, options: SolveOptions): Promise<void> {
  const { deal, fill = "right", json } = options;
  const { state, solution } = solveLayout(game, layout, options);
  const title = titleOf(game, deal !== undefined && `deal ${deal}`, isGaps(game) && `fill ${fill}`);
  return writeLine(json ? JSON.stringify(solution) : drawSolution(title, state, solution));
}

function describeFault(line: number, error: LayoutError, json?: true): string {
  const { message, code, text, missing, doubled } = error;
  if (json) return JSON.stringify({ line, error: message, code, text, missing, doubled });
  return error.line ? message : `Line ${line}: ${message}`;
}

async function answerBatch(game: Game, chunks: Chunks, options: SolveOptions): Promise<void> {
  // Left to itself, V8 lets some 50 MB of garbage build up over a long batch.
  setFlagsFromString("--optimize-for-size --semi-space-growth-factor=1");
  let lines = 0;
  let faults = 0;
  for await (const entry of readBatch(shapeOf(game), chunks, [])) {
    const { line } = entry;
    if ("note" in entry) {
      console.error(entry.note);
      continue;
    }
    lines++;
    if ("error" in entry) {
      faults++;
      // Set at once, in case a closed pipe ends the run.
      process.exitCode = BAD_INPUT;
      await writeLine(describeFault(line, entry.error, options.json));
    } else {
      const { solution } = solveLayout(game, entry.reading.layout, options);
      await writeLine(
        options.json ? JSON.stringify({ line, ...solution }) : `Line ${line}: ${sumUp(solution)}`,
      );
    }
  }
  if (lines === 0) throw new GameError("empty", "The batch holds no layout.");
  if (faults > 0) {
    throw new GameError("unreadable", `${grouped(faults)} of ${counted(lines, "line")} could not be read.`);
  }
}

async function run(game: Game, file: string | undefined, options: SolveOptions): Promise<void> {
  const { deal: number, layout, batch, suits, fill } = options;
  // Bad options are told before any input is waited for.
  readOptions(game, { suits, fill });
  const sources = [number, layout, file].filter((source) => source !== undefined).length;
  if (sources > 1 || (sources === 0 && !batch)) {
    throw new GameError(
      "bad-option",
      "Give exactly one of --deal N, --layout TEXT, a file, or - for standard input.",
    );
  }
  if (number && batch)
    throw new GameError("bad-option", "--batch reads layouts from a file or -, not --deal.");
  if (number) return answerOne(game, deal(game, number), options);
  const chunks = layout === undefined ? chunksOf(file ?? "-") : [Buffer.from(layout)];
  if (batch) return answerBatch(game, chunks, options);
  return answerOne(game, parse(game, unwrap(await readText(chunks))), options);
}

export function addSolve(program: Command): void {
  program
    .command("solve")
    .description("tell whether a layout can be won, and how")
    .addArgument(gameArgument())
    .argument("[FILE]", "a file that holds the layout, or - for standard input")
    .option("--deal <N>", "solve a numbered deal", readDealNumber)
    .option("--layout <TEXT>", 'solve these cards, in reading order: "5C 2B 1S …"')
    .option("--batch", "read one layout a line, and answer each on a line")
    .addOption(suitsOption())
    .addOption(fillOption())
    .option("--timeout <SECONDS>", "give up on a layout after this long", readSeconds, 60)
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "solve rimpiattino --deal 123",
        "solve buchi table.txt --fill left --suits DCBS",
        "deal lacune --count 10 | rimpiattino solve lacune - --batch --json",
      ),
    )
    .action(run);
}
