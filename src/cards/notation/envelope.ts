import { readDealNumber } from "../deal.ts";
import { GameError } from "../error.ts";
import type { Shape } from "./shape.ts";

/** What a JSON object or a link holds. */
export interface Contents {
  readonly cards: string;
  readonly game?: string;
  readonly suits?: string;
}

const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** The cards of an object are its `cards` or `layout`, or else its arrays, each labelled by its key. */
export function openJson(text: string): Contents | null {
  if (!text.trimStart().startsWith("{")) return null;
  try {
    const object: Record<string, unknown> = JSON.parse(text.trim());
    const own = ["cards", "layout"].find((key) => object[key]);
    const keys = Object.keys(object).filter((key) =>
      own ? key === own || /^r[ei]serv[ea]$/.test(key) : Array.isArray(object[key]),
    );
    const parts = keys.map((key) => `${key}: ${textOf(object[key]) ?? JSON.stringify(object[key])}`);
    const [game, suits] = [textOf(object.game), textOf(object.suits)];
    return keys.length > 0 ? { cards: parts.join("\n"), game, suits } : null;
  } catch {
    return null;
  }
}

/** The first link to a table, outside the lines that are comments. */
export function findLink(lines: readonly string[]): string | undefined {
  const isLink = (word: string) => /(?:^|[?&])(?:game|layout|deal|day)=/.test(word);
  return lines
    .filter((line) => isLink(line) && !/^\s*(?:#|\/\/)/.test(line))
    .flatMap((line) => line.split(/[\s<>()"]/))
    .find(isLink);
}

/** A link that names no game is to the first of `games`, as it is in the page. */
export function openLink(link: string, shape: Shape, games: readonly Shape[]): Contents {
  const query = link.slice(link.indexOf("?") + 1).split("#", 1)[0];
  const parameters = new URLSearchParams(query.replace(/&amp;/g, "&").replace(/[.,!]$/, ""));
  const [layout, deal] = [parameters.get("layout"), parameters.get("deal")];
  const game = parameters.get("game")?.toLowerCase() ?? (layout ? shape : (games[0] ?? shape)).id;
  const dealer = [shape, ...games].find(({ id }) => id === game);
  const cards = layout ?? (deal && dealer?.deal?.(readDealNumber(deal)).join(" "));
  if (!cards) throw new GameError("bad-link", "The link holds no cards: open it in a browser.");
  return { cards, game, suits: parameters.get("suits") ?? undefined };
}
