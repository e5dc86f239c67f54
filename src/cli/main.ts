#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { readFileSync } from "node:fs";
import { GameError } from "../cards/error.ts";
import { addDeal } from "./deal.ts";
import { addOdds } from "./odds.ts";
import { BAD_INPUT, examples, examplesOfGames } from "./options.ts";
import { complain, endOnWriteErrors } from "./output.ts";
import { addPlay } from "./play.ts";
import { addSolve } from "./solve.ts";

const { version } = JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));

const firstExamples = (["deal", "solve", "odds"] as const).flatMap((name) =>
  examplesOfGames(name).slice(0, 1),
);

const program = new Command("rimpiattino")
  .description("Italian patience games: play them in a browser, deal them, solve them, count their odds.")
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, "")) })
  .addHelpText("after", examples("", ...firstExamples, "help solve"));
for (const add of [addPlay, addDeal, addSolve, addOdds]) add(program);

/** Commander's own default command would take a mistyped one for an argument of `play`. */
function withDefaultCommand(args: string[]): string[] {
  const ownFlags = ["-h", "--help", "-V", "--version"];
  const meansPlay = args.length === 0 || (args[0].startsWith("-") && !ownFlags.includes(args[0]));
  return meansPlay ? ["play", ...args] : args;
}

endOnWriteErrors();
try {
  await program.parseAsync(withDefaultCommand(process.argv.slice(2)), { from: "user" });
} catch (error) {
  if (error instanceof GameError) complain(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
