import { playPath, splitAddress } from "../cards/address.ts";
import type { Language } from "../cards/language.ts";
import { findGame, type Game } from "./game.ts";
import { variantOf, variantsOf } from "./variant.ts";

// A link is `?game=montana&deal=7&fill=addiction`. Its address is `en/play/addiction/?deal=7`, where the path says
// what it can. Only the address bar and what is shared have the second form.

export interface LinkParts {
  readonly query: string;
  readonly fragment: string;
}

/** From the site's root. `link` is as `printLink` gives it, and may go on with a challenge. */
export function addressOf(link: string, games: readonly Game[], language: Language): string {
  const { query, fragment } = splitAddress(link);
  const parameters = new URLSearchParams(query);
  const variant = variantOf(findGame(games, parameters.get("game")!), Object.fromEntries(parameters));
  for (const name of ["game", ...Object.keys(variant.options)]) parameters.delete(name);
  return `${playPath(variant.id, language)}?${parameters}${fragment}`;
}

/** Of an address in either form, on any host. A parameter outweighs the path. */
export function linkAt(address: string, games: readonly Game[]): LinkParts {
  const { name, language, query, fragment } = splitAddress(address);
  const parameters = new URLSearchParams(query);
  // A name that is not known is left for `readLink` to refuse.
  const [named = { game: name }] = games.flatMap((game) =>
    variantsOf(game).flatMap(({ id, options }) => (id === name ? { game: game.id, ...options } : [])),
  );
  const implied = { ...(!parameters.has("game") && named), lang: language };
  for (const [key, value] of Object.entries(implied))
    if (value !== undefined && !parameters.has(key)) parameters.set(key, String(value));
  return { query: `?${parameters}`, fragment };
}
