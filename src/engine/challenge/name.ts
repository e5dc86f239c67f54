import { LONGEST_NAME } from "../rivals.ts";

/** Control characters, halves of a surrogate pair, and the marks that would turn the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u061C\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069]/gu;

/** A name as it is stored, sent and shown: on one line, and cut to `LONGEST_NAME` between two characters. */
export function cleanName(text: string): string {
  const line = text.normalize().replace(/\s/g, " ").replace(UNPRINTABLE, "").replace(/ +/g, " ").trim();
  return line.slice(0, LONGEST_NAME).replace(UNPRINTABLE, "").trim();
}
