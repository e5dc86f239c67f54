import { readDealNumber } from "../deal.ts";
import { GameError, quote } from "../error.ts";
import type { Shape } from "./shape.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** What a JSON object, a row of CSV or a link holds. */
export interface Contents {
  readonly cards: string;
  /** By name. `game`, `suits` and the game's other options are read. */
  readonly fields: Fields;
  readonly isLink?: boolean;
}

export const textOf = (field: unknown): string => (typeof field === "string" ? field : JSON.stringify(field));

const CARD_FIELDS = ["cards", "layout"];

/** The cards of an object are its `cards` or `layout`, or else its arrays, each labelled by its key. */
function contentsOf(fields: Fields): Contents | null {
  const own = CARD_FIELDS.find((key) => fields[key]);
  const keys = Object.keys(fields).filter((key) =>
    own ? key === own || /^r[ei]serv[ea]$/.test(key) : Array.isArray(fields[key]),
  );
  const cards = keys.map((key) => `${key}: ${textOf(fields[key])}`).join("\n");
  return cards ? { cards, fields } : null;
}

export function openJson(text: string): Contents | null {
  if (!text.trimStart().startsWith("{")) return null;
  try {
    return contentsOf(JSON.parse(text.trim()));
  } catch {
    return null;
  }
}

export const namesCards = (header: string): boolean => /cards|layout/i.test(header);

/** A row under a header with a column `cards` or `layout`, as `deal --csv` writes them. */
export function openRow(header: string, row: string): Contents | null {
  const separator = /[,;\t]/.exec(header)?.[0];
  if (!separator || !namesCards(header)) return null;
  const cell = new RegExp(`${separator}( *"[^"]*" *|[^${separator}]*)`, "g");
  const cellsOf = (line: string) =>
    [...`${separator}${line}`.matchAll(cell)].map(([, text]) => text.replace(/"/g, "").trim());
  const [names, cells] = [cellsOf(header.toLowerCase()), cellsOf(row)];
  if (names.length !== cells.length) return null;
  return contentsOf(Object.fromEntries(names.map((name, index) => [name, cells[index]])));
}

/** Those of a title as the command writes it ("Buchi, deal 7, fill left"), and of JSON that does not parse. */
export function looseFields({ id }: Shape, lines: readonly string[]): Fields {
  const texts = lines.map((line) => line.toLowerCase());
  const title = texts.find((text) => text.startsWith(id)) ?? "";
  const pairs = [
    ...title.matchAll(/,\s*(\w+)\s+(\w+)(?=\s*(?:,|$))/g),
    ...texts.join("\n").matchAll(/["'](\w+)["']\s*:\s*["']?(?!null|none)(\w+)/g),
  ];
  return Object.fromEntries(pairs.map(([, name, value]) => [name, value]));
}

/** The first link to a table, outside the lines that are comments. */
export function findLink(lines: readonly string[]): string | undefined {
  const isLink = (word: string) => /(?:^|[?&])(?:game|layout|deal|day|stage)=/.test(word);
  return lines
    .filter((line) => isLink(line) && !/^\s*(?:#|\/\/)/.test(line))
    .flatMap((line) => line.split(/[\s<>()"]/))
    .find(isLink);
}

/** A link that names no game is to the first of `games`, as it is in the page. */
export function openLink(link: string, shape: Shape, games: readonly Shape[]): Contents {
  const query = link.slice(link.indexOf("?") + 1).split("#", 1)[0];
  const fields = Object.fromEntries(new URLSearchParams(query.replace(/&amp;/g, "&").replace(/[.,!]$/, "")));
  const { layout, deal } = fields;
  const game = fields.game?.toLowerCase() ?? (layout ? shape : (games[0] ?? shape)).id;
  const dealer = [shape, ...games].find(({ id }) => id === game);
  if (!dealer && !layout) throw new GameError("bad-game", `There is no game ${quote(game)}.`);
  const cards = layout ?? (deal && dealer?.deal?.(readDealNumber(deal)).join(" "));
  if (!cards) throw new GameError("no-cards", "The link holds no cards: open it in a browser.");
  return { cards, fields: { ...fields, game }, isLink: true };
}
