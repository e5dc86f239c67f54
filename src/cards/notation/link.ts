import { readDealNumber } from "../deal.ts";
import { GameError, quote } from "../error.ts";
import { readAt } from "./error.ts";
import type { Entry, Excerpt, Shape } from "./shape.ts";

const NAMES_DEAL = /(?:^|[?&])(?:game|layout|deal|day|stage)=/;

/** The links to a deal on a line that is no comment. */
export function linksIn({ text, line }: Excerpt): Excerpt[] {
  if (!text.includes("=") || /^\s*(?:#|\/\/)/.test(text)) return [];
  const isLink = (word: string) => NAMES_DEAL.test(word) && /[?&]|^layout=./.test(word);
  return text.split(/[\s<>()"]/).flatMap((word) => (isLink(word) ? { text: word, line } : []));
}

/** A link to a numbered deal that names no game is to the first of `games`, as it is in the page. */
export function linkEntry(shape: Shape, games: readonly Shape[], { text, line }: Excerpt): Entry {
  const query = text.slice(text.indexOf("?") + 1).split("#", 1)[0];
  const parameters = new URLSearchParams(query.replace(/&amp;/g, "&").replace(/[.,!]$/, ""));
  const [layout, deal] = [parameters.get("layout"), parameters.get("deal")];
  const id = parameters.get("game")?.toLowerCase() ?? (layout ? shape : games[0]).id;
  const cards = readAt(line, text, () => {
    const game = games.find((game) => game.id === id);
    if (!game) throw new GameError("bad-game", `There is no game ${quote(id)}.`);
    if (layout && deal) throw new GameError("two-deals", "A link names one deal only.");
    if (!layout && !deal) throw new GameError("no-cards", "The link holds no cards: open it in a browser.");
    return layout || game.deal(readDealNumber(deal!)).join(" ");
  });
  return { text: cards, line, pairs: [...parameters, ["game", id]] };
}
