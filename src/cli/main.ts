#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { GameError } from "../cards/error.ts";
import { addPlay } from "./play.ts";

const program = new Command("rimpiattino").exitOverride();
addPlay(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof GameError) console.error(`rimpiattino: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
