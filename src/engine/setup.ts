import type { Layout } from "../cards/card.ts";
import { hashText } from "../cards/shuffle.ts";
import type { Arrangement } from "../cards/suits.ts";
import type { Game, ListedDeal, Options } from "./game.ts";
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

/** The options that are `chosen`, and the game's defaults for the rest. */
export function withDefaults(game: Game, chosen: Partial<Options>): Options {
  return { ...game.defaults, ...game.defaultsUnder?.({ ...game.defaults, ...chosen }), ...chosen };
}

/** The game's options, with the defaults for those that `valueOf` does not give. Throws a `GameError`. */
export function readOptions(game: Game, valueOf: (name: string) => unknown): Options {
  const entries = Object.entries(game.optionReaders).flatMap(([name, read]) => {
    const value = valueOf(name) ?? null;
    return value === null ? [] : [[name, read(String(value))]];
  });
  const options = withDefaults(game, Object.fromEntries(entries));
  return game.reconcile?.(options) ?? options;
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

/** Undefined where the game has no list of this level. */
export async function dealsOfLevel(
  game: Game,
  level: Level,
  options: Options,
): Promise<readonly ListedDeal[] | undefined> {
  return game.levels?.deals(level, options) ?? (level === "easy" ? game.easyDeals?.() : undefined);
}

/** Null where the game's ladder has no such stage. */
export async function stageSetup(game: Game, stage: number): Promise<Setup | null> {
  const found = (await game.stages?.())?.[stage - 1];
  if (!found) return null;
  const { layout, suits } = found;
  const options = { ...game.defaults, ...game.stageOptions, suits: suits ?? null };
  return { game, layout, options, stage, given: suits };
}

export const ruleOf = (game: Game, options: Options): string => game.ruleOf?.(options) ?? "";

/** Equal for options that differ in their suits at most. */
export const rulesKey = (game: Game, options: Options): string =>
  Object.keys(game.defaults)
    .filter((name) => name !== "suits")
    .map((name) => options[name as keyof Options])
    .join(":");

/** A day, a stage or a level is dropped when the rules change, since the deal was proved under the old ones. */
function labelsUnder(options: Options, { game, options: proved, deal, day, level, stage, given }: Setup) {
  if (game.listsHoldUnderEveryRule) return { day, stage, level, given };
  const isAsProved = rulesKey(game, options) === rulesKey(game, proved);
  const isSameRule = ruleOf(game, options) === ruleOf(game, proved);
  return {
    day: isAsProved ? day : undefined,
    stage: isAsProved ? stage : undefined,
    level: isSameRule ? level : undefined,
    given: isSameRule || !(deal ?? stage) ? given : undefined,
  };
}

/** The same cards under other options. */
export function withOptions<Own extends Options>(setup: Setup<Own>, changes: Partial<Own>): Setup<Own> {
  const wanted = { ...setup.options, ...changes };
  const options = (setup.game.reconcile?.(wanted) ?? wanted) as Own;
  return { ...setup, options, ...labelsUnder(options, setup) };
}

/** A day or a stage under the player's `rules`, if it holds under them. */
export function underRules(setup: Setup, rules: Partial<Options>): Setup {
  const { game, options, stage } = setup;
  if (!game.listsHoldUnderEveryRule) return setup;
  return withOptions(setup, { ...rules, ...(stage && game.stageOptions), suits: options.suits });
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
