import { readDealNumber } from "../cards/deal.ts";
import { GameError, quote } from "../cards/error.ts";
import { dailySetup, readDay } from "./daily.ts";
import { findGame, type Game, offersLevels, type Options } from "./game.ts";
import { type Level, LEVELS } from "./level.ts";
import {
  entriesOf,
  listedSetup,
  numberedSetup,
  readOptions,
  type Setup,
  stageSetup,
  withOptions,
} from "./setup.ts";

/** A link that names no deal has no `setup`: it asks for a table of that game, or a new deal of a level. */
export interface Link {
  readonly game: Game;
  readonly options: Options;
  /** False if all of `options` are the game's defaults because the link names none. */
  readonly namesOptions: boolean;
  readonly level?: Level;
  readonly setup: Setup | null;
}

/** A bad link: `part` is the piece of the address at fault, and `reason` says why. */
export class LinkError extends GameError {
  readonly part: string;
  readonly reason: GameError;

  constructor(part: string, reason: GameError) {
    super("bad-link", reason.message);
    this.part = part;
    this.reason = reason;
  }
}

const SOURCES = ["deal", "layout", "day", "stage"];

export function readLevel(text: string): Level {
  const level = LEVELS.find((name) => name === text.trim().toLowerCase());
  if (level) return level;
  throw new GameError("bad-level", `The level is easy, medium or hard, not ${quote(text)}.`);
}

/** A deal that is on the list of the link's level comes as it is listed. Any other is the plain deal. */
async function readDeal(game: Game, text: string, options: Options, level?: Level): Promise<Setup> {
  const number = readDealNumber(text);
  const deals = level && game.lists.levels.includes(level) ? await game.lists.deals(level, options) : [];
  const listed = deals.find(({ deal }) => deal === number);
  return listed ? listedSetup(game, listed, level!, options) : { ...numberedSetup(game, number), options };
}

async function readStage(game: Game, text: string, options: Options): Promise<Setup> {
  const setup = await stageSetup(game, Number(text), options);
  if (setup) return setup;
  throw new GameError("bad-stage", `${game.name} has no stage ${quote(text)}.`);
}

/** Whether any parameter is one of ours that says what to play. */
export function namesTable(query: string, games: readonly Game[]): boolean {
  const parameters = new URLSearchParams(query);
  const ours = ["game", "level", ...SOURCES, ...games.flatMap(({ defaults }) => Object.keys(defaults))];
  return ours.some((name) => parameters.has(name));
}

/**
 * Null for the bare address. Parameters that are not ours, as added by chat apps, are ignored.
 * A link without a game is to the first of `games`. No day after `latest` opens.
 */
export async function readLink(query: string, games: readonly Game[], latest: string): Promise<Link | null> {
  if (!namesTable(query, games)) return null;
  const parameters = new URLSearchParams(query);

  async function read<T>(name: string, reader: (text: string) => T | Promise<T>): Promise<T | undefined> {
    const text = parameters.get(name);
    try {
      return text === null ? undefined : await reader(text);
    } catch (error) {
      throw error instanceof GameError ? new LinkError(quote(`${name}=${text}`), error) : error;
    }
  }

  const sources = SOURCES.flatMap((name) => parameters.getAll(name).map(() => name));
  if (sources.length > 1) {
    throw new LinkError(quote(sources.join(", ")), new GameError("two-deals", "A link names one deal only."));
  }
  const game = (await read("game", (text) => findGame(games, text))) ?? games[0];
  for (const [name, reader] of Object.entries(game.optionReaders)) await read(name, reader);
  const named = readOptions(game, (name) => parameters.get(name));
  const options = game.settle(named);
  const level = await read("level", readLevel);
  const setup =
    (await read("deal", (text) => readDeal(game, text, options, level))) ??
    (await read("day", (text) => dailySetup(game, readDay(text, latest), level, options))) ??
    (await read("stage", (text) => readStage(game, text, options))) ??
    (await read("layout", async (text) => (await import("./typed.ts")).linkedLayout(game, text, options)));
  return {
    game,
    options,
    namesOptions: Object.keys(named).length > 0,
    level: offersLevels(game) ? level : undefined,
    setup: setup ? withOptions(setup, named) : null,
  };
}

export function printLink({ game, layout, options, deal, day, level, stage, given }: Setup): string {
  const parameters = new URLSearchParams({ game: game.id });
  if (day) parameters.set("day", day);
  else if (stage) parameters.set("stage", String(stage));
  else if (deal) parameters.set("deal", String(deal));
  else parameters.set("layout", layout.join("."));
  if (level) parameters.set("level", level);
  const suits = (day ?? stage) ? given : null;
  for (const [name, value] of entriesOf(options)) {
    const implied = game.settle({ ...options, [name]: undefined, suits }, stage ? "stage" : undefined);
    if (value !== implied[name as keyof Options] && value !== null) parameters.set(name, String(value));
  }
  return `?${parameters}`;
}
