import type { Game, Variant } from "./game.ts";
import type { Setup } from "./setup.ts";

/** A game that lists none has one: itself. */
export const variantsOf = (game: Game): readonly Variant[] =>
  game.variants ?? [{ id: game.id, name: game.name, options: {} }];

/** The variant that these options play. They may be a link's: text, with the defaults left out. */
export function variantOf(game: Game, options: object): Variant {
  const values = new Map(Object.entries({ ...game.defaults, ...options }));
  const isPlayed = (variant: Variant): boolean =>
    Object.entries(variant.options).every(([name, value]) => String(values.get(name)) === String(value));
  return variantsOf(game).find(isPlayed) ?? variantsOf(game)[0];
}

/** What a table is called. */
export const nameOf = ({ game, options }: Pick<Setup, "game" | "options">): string =>
  variantOf(game, options).name;
