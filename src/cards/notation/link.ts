import { splitAddress } from "../address.ts";
import { readDealNumber } from "../deal.ts";
import { GameError, quote } from "../error.ts";
import { otherGame, readAt } from "./error.ts";
import type { Entry, Excerpt, Found, Shape } from "./shape.ts";

/** Whether a text is one word, which names a deal. */
export const isLink = (text: string): boolean =>
  !/[\s<>()"]/.test(text) && /^layout=.|^deal=.*&|[?&](?:game|layout|deal|day|stage)=/.test(text);

/** Each link once, but for those on a line that is a comment. */
export function linksIn(lines: readonly Excerpt[]): Found {
  const links = new Map<string, Entry>();
  const around = lines.map(({ text, line }) => {
    const found = /^\s*(?:#|\/\/)/.test(text) ? [] : text.split(/[\s<>()"]/).filter(isLink);
    for (const link of found) links.set(link, { line, pairs: [["cards", link]] });
    return { text: found.reduce((rest, link) => rest.replace(link, ""), text), line };
  });
  return { entries: [...links.values()], around };
}

/** A link to a numbered deal that names no game is to the first of `games`, as it is in the page. */
export function linkPairs(shape: Shape, games: readonly Shape[], { text, line }: Excerpt): Entry["pairs"] {
  const { name, query } = splitAddress(text.includes("?") ? text : `?${text}`);
  const parameters = new URLSearchParams(query);
  const [layout, deal] = [parameters.get("layout"), parameters.get("deal")];
  const id = parameters.get("game")?.toLowerCase() ?? name ?? (layout ? shape : games[0]).id;
  const game = games.find((game) => [game, ...(game.variants ?? [])].some((named) => named.id === id));
  if (game && game.id !== shape.id) throw otherGame(game, shape);
  const cards = readAt(line, text, () => {
    if (!game) throw new GameError("bad-game", `There is no game ${quote(id)}.`);
    if (layout && deal) throw new GameError("two-deals", "A link names one deal only.");
    if (!layout && !deal) throw new GameError("no-cards", "The link holds no cards: open it in a browser.");
    return layout || game.deal(readDealNumber(deal!)).join(" ");
  });
  return [["cards", cards], ["game", id], ...[...parameters].filter(([name]) => name in shape.optionReaders)];
}
