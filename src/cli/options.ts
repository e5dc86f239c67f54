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

const flagsOf = ({ id }: Game, hasSight: boolean): [name: string, flag: Flag][] =>
  Object.entries(ANALYSES[id]?.flags ?? {}).filter(([, { needsSight }]) => hasSight || !needsSight);

/** The values of those options that the game offers as flags. */
export function flagValues(game: Game, options: Options, { hasSight = false } = {}): Row {
  const flags = new Map(flagsOf(game, hasSight));
  return Object.fromEntries(entriesOf(options).filter(([name]) => flags.has(name)));
}

/** The games' own options. Each game reads their text for itself, once it is known which one is meant. */
export function addGameFlags(command: Command, { hasSight = false } = {}): void {
  for (const [name, { value, help }] of new Map(GAMES.flatMap((game) => flagsOf(game, hasSight)))) {
    const takers = GAMES.filter(({ id }) => ANALYSES[id]?.flags?.[name]);
    const initial = flagValues(takers[0], takers[0].defaults, { hasSight })[name];
    command.option(`--${name} <${value}>`, `${listOf(takers)}: ${help} (default: ${initial})`);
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
