import { GameError } from "../cards/error.ts";
import { linkAt, type LinkParts } from "./address.ts";
import type { Game } from "./game.ts";
import { namesTable } from "./link.ts";

const LONGEST_MESSAGE = 64_000;

/** Chats put marks that cannot be seen around a link, and inside a long one. */
const UNSEEN = /\p{Format}/gu;
const BETWEEN_WORDS = /[\s<>"()[\]«»“”\p{Emoji_Presentation}]/u;

/** Some apps wrap a link in one of their own, which has it as a parameter. */
function unwrapped(word: string): string {
  const values = [...new URLSearchParams(word.slice(word.indexOf("?") + 1)).values()];
  return (word.includes("?") && values.find((value) => /^https?:\/\/.*\?/.test(value))) || word;
}

/** The one link of ours in a message, whatever its host. Throws a `GameError`. */
export function linkIn(message: string, games: readonly Game[]): LinkParts {
  if (message.length > LONGEST_MESSAGE) throw new GameError("long-message", "The message is too long.");
  const isOurs = ({ query }: LinkParts): boolean => namesTable(query, games);
  const links = message
    .replace(UNSEEN, "")
    .split(BETWEEN_WORDS)
    .flatMap((word) => [linkAt(word, games), linkAt(unwrapped(word), games)].find(isOurs) ?? []);
  if (links.length === 0) throw new GameError("no-link", "The message holds no link to a game.");
  if (new Set(links.map(({ query, fragment }) => query + fragment)).size > 1)
    throw new GameError("several-links", "The message holds more than one link.");
  return links[0];
}
