import { readDealNumber } from "../cards/deal.ts";
import { GameError, quote } from "../cards/error.ts";
import { readLayout } from "../cards/notation/read.ts";
import { readSuits } from "../cards/suits.ts";
import { readFill, readRedeals } from "../games/gaps/position.ts";
import { dailySetup, readDay } from "./daily.ts";
import {
  deckOf,
  DEFAULT_OPTIONS,
  type GameId,
  numberedSetup,
  type Options,
  optionsFor,
  readGame,
  type Setup,
  withOptions,
} from "./setup.ts";

/** A link that names no deal has no `setup`: it asks for any table of that game. */
export interface Link {
  readonly game: GameId;
  readonly options: Options;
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

const SOURCES = ["deal", "layout", "day"];
const PARAMETERS = ["game", ...SOURCES, "suits", "fill", "redeals"];

/** Null for the bare address. Parameters that are not ours, as added by chat apps, are ignored. */
export function readLink(query: string, today: string): Link | null {
  const parameters = new URLSearchParams(query);
  if (!PARAMETERS.some((name) => parameters.has(name))) return null;

  function read<T>(name: string, reader: (text: string) => T): T | undefined {
    const text = parameters.get(name);
    try {
      return text === null ? undefined : reader(text);
    } catch (error) {
      throw error instanceof GameError ? new LinkError(quote(`${name}=${text}`), error) : error;
    }
  }

  const sources = SOURCES.flatMap((name) => parameters.getAll(name).map(() => name));
  if (sources.length > 1) {
    throw new LinkError(quote(sources.join(", ")), new GameError("two-deals", "A link names one deal only."));
  }
  const game = read("game", readGame) ?? "rimpiattino";
  const deck = deckOf(game);
  const fill = read("fill", readFill) ?? DEFAULT_OPTIONS.fill;
  const redeals = read("redeals", readRedeals) ?? DEFAULT_OPTIONS.redeals;
  const suits = read("suits", (text) => readSuits(deck, text)) ?? null;
  const options = optionsFor(game, { suits, fill, redeals });
  const setup =
    read("deal", (text) => numberedSetup(game, readDealNumber(text))) ??
    read("day", (text) => dailySetup(game, readDay(text, today))) ??
    read("layout", (text): Setup => ({ game, layout: readLayout(deck, text), options }));
  return { game, options, setup: setup ? withOptions(setup, options) : null };
}

export function printLink({ game, layout, options, deal, day }: Setup): string {
  const parameters = new URLSearchParams({ game });
  if (day) parameters.set("day", day);
  else if (deal) parameters.set("deal", String(deal));
  else parameters.set("layout", layout.join("."));
  for (const name of ["suits", "fill", "redeals"] as const) {
    if (options[name] !== DEFAULT_OPTIONS[name]) parameters.set(name, String(options[name]));
  }
  return `?${parameters}`;
}
