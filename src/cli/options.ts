import { Argument, Option } from "commander";
import { readFill } from "../games/gaps/position.ts";
import { readWhole } from "../library/check.ts";
import type { Game } from "../library/games.ts";
import { GAME_IDS, readGame } from "../play/setup.ts";

export const BAD_INPUT = 2;

export const wholeNumber = (flag: string, least: number, most: number) => (text: string) =>
  readWhole(flag, text, least, most);

export const gameArgument = (games: readonly Game[] = GAME_IDS): Argument =>
  new Argument("<GAME>", games.join(", ")).argParser(readGame);

export const suitsOption = (): Option =>
  new Option("--suits <BCDS>", "fix the rows' suits, from top to bottom (default: any of the 24 orders)");

export const fillOption = (): Option =>
  new Option("--fill <RULE>", "lacune and buchi: right, left or both (default: right)").argParser(readFill);

export const jsonOption = (): Option => new Option("--json", "print one JSON object a line");

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  rimpiattino ${line}`.trimEnd()).join("\n")}`;
