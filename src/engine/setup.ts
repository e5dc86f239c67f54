import type { Layout } from "../cards/card.ts";
import { hashText } from "../cards/shuffle.ts";
import type { Arrangement } from "../cards/suits.ts";
import type { Game, ListedDeal, Occasion, Options } from "./game.ts";
import type { Level } from "./level.ts";

/** What is on the table before the first move. With no `deal` and no `stage`, the layout was typed. */
export interface Setup<Own extends Options = Options> {
  readonly game: Game;
  readonly layout: Layout;
  readonly options: Own;
  readonly deal?: number;
  /** The calendar date whose daily deal this is. */
  readonly day?: string;
  readonly level?: Level;
  /** Its place on the game's ladder, from 1. */
  readonly stage?: number;
  /** The suits that came with the deal. A restart goes back to them. */
  readonly given?: Arrangement;
}

/** Options as names and values, which is all that shared code can tell of them. */
export const entriesOf = (options: Options): [name: string, value: string | number | null][] =>
  Object.entries(options);

/** Those of the game's options that `valueOf` gives. Throws a `GameError`. */
export function readOptions(game: Game, valueOf: (name: string) => unknown): Partial<Options> {
  const entries = Object.entries(game.optionReaders).flatMap(([name, read]) => {
    const value = valueOf(name) ?? null;
    return value === null ? [] : [[name, read(String(value))]];
  });
  return Object.fromEntries(entries);
}

export const numberedSetup = (game: Game, deal: number): Setup => ({
  game,
  layout: game.deal(deal),
  options: game.defaults,
  deal,
});

export function listedSetup(game: Game, { deal, suits }: ListedDeal, level: Level, rules: Options): Setup {
  const setup = withOptions(numberedSetup(game, deal), { ...rules, suits: suits ?? null });
  return { ...setup, level, given: setup.options.suits ?? undefined };
}

/** Null where the game's ladder has no such stage. It is played under `rules` as far as it holds under them. */
export async function stageSetup(
  game: Game,
  stage: number,
  rules: Partial<Options> = {},
): Promise<Setup | null> {
  const found = (await game.lists.stages?.load())?.[stage - 1];
  if (!found) return null;
  const { layout, suits } = found;
  return { game, layout, options: game.settle({ ...rules, suits }, "stage"), stage, given: suits };
}

export const ruleOf = (game: Game, options: Options): string => game.ruleOf?.(options) ?? "";

/** Equal for options that differ in their suits at most. */
export const rulesKey = (game: Game, options: Options): string =>
  Object.keys(game.defaults)
    .filter((name) => name !== "suits")
    .map((name) => options[name as keyof Options])
    .join(":");

const holdsUnder = (game: Game, options: Options, occasion: Occasion): boolean =>
  rulesKey(game, game.settle(options, occasion)) === rulesKey(game, options);

/** A day, a stage or a level is dropped under rules for which its deal was not proved. */
function labelsUnder(options: Options, { game, options: before, deal, day, level, stage, given }: Setup) {
  // Rules that share their daily deals also share their levels.
  const hasSameLevels =
    ruleOf(game, options) === ruleOf(game, before) ||
    [options, before].every((each) => holdsUnder(game, each, "day"));
  return {
    day: holdsUnder(game, options, "day") ? day : undefined,
    stage: holdsUnder(game, options, "stage") ? stage : undefined,
    level: hasSameLevels ? level : undefined,
    given: hasSameLevels || !(deal ?? stage) ? given : undefined,
  };
}

/** The same cards under other options. */
export function withOptions<Own extends Options>(setup: Setup<Own>, changes: Partial<Own>): Setup<Own> {
  const options = setup.game.settle({ ...setup.options, ...changes }) as Own;
  return { ...setup, options, ...labelsUnder(options, setup) };
}

/** However a deal is reached, it takes its day, stage or level from the other setups of its cards. */
export function withLabelsOf(others: readonly Setup[], setup: Setup): Setup {
  if (setup.day || setup.stage) return setup;
  const labels = others.map((other) => labelsUnder(setup.options, other));
  const found = labels.find(({ day, stage }) => day ?? stage) ?? labels.find(({ level }) => level);
  return found && (found.day || !setup.level) ? { ...setup, ...found } : setup;
}

/** The setup as it was dealt, without the suits that the player has set. */
export const asDealt = (setup: Setup): Setup => withOptions(setup, { suits: setup.given ?? null });

/** Equal for every try on the same cards. */
export const dealKey = ({ game, layout }: Pick<Setup, "game" | "layout">): string =>
  `${game.id}:${layout.join("")}`;

/** The deal as the history knows it. It may never change. */
export function dealHash(setup: Pick<Setup, "game" | "layout">): number {
  const key = dealKey(setup);
  return hashText(key) * 2 ** 20 + (hashText(key, 1) >>> 12);
}

export const setupKey = (setup: Setup): string =>
  `${dealKey(setup)}:${setup.options.suits ?? ""}:${rulesKey(setup.game, setup.options)}`;

export const isSameSetup = (a: Setup, b: Setup): boolean => setupKey(a) === setupKey(b);
