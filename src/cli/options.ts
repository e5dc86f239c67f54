import { Argument, type Command, Option } from "commander";
import type { Analysis, Flag } from "../engine/analysis.ts";
import type { Game, Options } from "../engine/game.ts";
import type { Row } from "../engine/report.ts";
import { entriesOf } from "../engine/setup.ts";
import { ANALYSES } from "../games/analyses.ts";
import { GAMES } from "../games/index.ts";
import { listOf, readGame, readWhole } from "../library/arguments.ts";

export const BAD_INPUT = 2;

export const wholeNumber = (flag: string, least: number, most: number) => (text: string) =>
  readWhole(flag, text, least, most);

export const gameArgument = (games: readonly Game[]): Argument =>
  new Argument("<GAME>", games.map(({ id }) => id).join(", ")).argParser(readGame);

export const suitsOption = (): Option =>
  new Option("--suits <BCDS>", "fix the rows' suits, from top to bottom (default: any of the 24 orders)");

const flagsOf = ({ id }: Game): Readonly<Partial<Record<string, Flag>>> => ANALYSES[id]?.flags ?? {};

/** The values of those options that the game offers as flags. */
export const allFlagValues = (game: Game, options: Options): Row =>
  Object.fromEntries(entriesOf(options).filter(([name]) => flagsOf(game)[name]));

/** Those of them that output names. */
export function flagValues(game: Game, options: Options): Row {
  const usual = allFlagValues(game, game.defaults);
  const values = Object.entries(allFlagValues(game, options));
  return Object.fromEntries(
    values.filter(([name, value]) => !(flagsOf(game)[name]?.omitsZero && value === 0 && usual[name] === 0)),
  );
}

/** The games' own options. Each game reads their text for itself, once it is known which one is meant. */
export function addGameFlags(command: Command): void {
  for (const name of new Set(GAMES.flatMap((game) => Object.keys(flagsOf(game))))) {
    const takers = GAMES.filter((game) => flagsOf(game)[name]);
    const { value, help } = flagsOf(takers[0])[name]!;
    const usuals = takers.map((game) => allFlagValues(game, game.defaults)[name]);
    const others = takers.map(({ id }, index) =>
      usuals[index] === usuals[0] ? "" : `; in ${id}: ${usuals[index]}`,
    );
    command.option(
      `--${name} <${value}>`,
      `${listOf(takers)}: ${help} (default: ${usuals[0]}${others.join("")})`,
    );
  }
}

export function addFormatFlags(command: Command): void {
  command
    .option("--json", "print one JSON object a line")
    .addOption(new Option("--csv", "print a header, then one row an answer").conflicts("json"));
}

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  rimpiattino ${line}`.trimEnd()).join("\n")}`;

export const examplesOfGames = (command: keyof NonNullable<Analysis["examples"]>): string[] =>
  GAMES.flatMap(
    ({ id }) => ANALYSES[id]?.examples?.[command]?.map((rest) => `${command} ${id} ${rest}`) ?? [],
  );
