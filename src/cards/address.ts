import { type Language, LANGUAGES } from "./language.ts";

// The shape of our addresses, `ROOT/it/gioca/NAME/?deal=7#CHALLENGE`, and what chats do to them.

const FOLDERS: Readonly<Record<Language, string>> = { it: "it/gioca/", en: "en/play/" };

const PLAYABLE = new RegExp(
  `(?:^|/)(${Object.values(FOLDERS).join("|")})([\\w-]+)(?:/|/index\\.html)?$`,
  "i",
);

/** Of a game's table, from the site's root. `name` is the game's id, or that of a rule with a name of its own. */
export const playPath = (name: string, language: Language): string => `${FOLDERS[language]}${name}/`;

export interface AddressParts {
  /** What the path names. The site's root names neither. */
  readonly name?: string;
  readonly language?: Language;
  /** From the `?` on, and from the `#` on. Each may be empty. */
  readonly query: string;
  readonly fragment: string;
}

/** What ends a sentence or closes a bracket. No link that we print ends in one. */
const CLOSING_MARKS = ".,;:!?)]}>\"'…»”’";
/** A browser escapes these among them when the link is tapped. */
const ESCAPED_MARKS = /%(?:22|27|29|3E|5D|C2%BB|E2%80%(?:99|9D|A6))/gi;

function withoutClosingMarks(text: string): string {
  let end = text.length;
  while (end > 0 && CLOSING_MARKS.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** A challenge starts with a figure. Once its `#` is escaped it is part of the query, and more may be added after it. */
const withHashRestored = (address: string): string =>
  /#\d/.test(address) ? address : address.replace(/%23(\d\w*)([^#]*)/, "$2#$1");

/** Takes apart an address, whole or from its path or its `?` on, as it was before it went through a chat. */
export function splitAddress(address: string): AddressParts {
  const mended = withHashRestored(address)
    .replace(/&(?:amp(?:;|%3B))+/gi, "&")
    .replace(ESCAPED_MARKS, decodeURIComponent);
  const [, path, query, fragment] = /^([^?#]*)([^#]*)(#?[^?&#]*)/.exec(mended)!;
  const [, folder, name] = PLAYABLE.exec(withoutClosingMarks(path)) ?? [];
  // A tracking parameter may have been added after the full stop, and with a `?` of its own.
  const parameters = query.split(/[?&]/).map(withoutClosingMarks).filter(Boolean);
  return {
    name: name?.toLowerCase(),
    language: LANGUAGES.find((language) => FOLDERS[language] === folder?.toLowerCase()),
    query: parameters.length > 0 ? `?${parameters.join("&")}` : "",
    fragment: withoutClosingMarks(fragment),
  };
}
