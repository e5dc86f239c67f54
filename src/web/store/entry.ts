/**
 * An item as it is stored: `REVISION:TEXT`, with no text once it is removed. Of two copies the higher
 * revision stands, so a stale one does no harm. Revision 0 holds lines, which are added to the other copy's.
 */
export type Entry = string;

export const revisionOf = (entry: Entry = ""): number => parseInt(entry, 10) || 0;
export const textOf = (entry: Entry = ""): string => entry.replace(/^\d+:/, "");
export const linesOf = (text: string): string[] => text.split("\n").filter(Boolean);

export const addedLines = (lines: readonly string[]): Entry => `0:${lines.join("\n")}\n`;

export function mergeEntries(known: Entry | undefined, added: Entry): Entry {
  if (known === undefined) return added;
  if (revisionOf(added) === 0) {
    const lines = new Set(linesOf(textOf(known)));
    const fresh = linesOf(textOf(added)).filter((line) => !lines.has(line));
    return known + fresh.map((line) => `${line}\n`).join("");
  }
  // Equal revisions go by their text: every tab picks the same one, and a copy with further lines wins.
  return (revisionOf(added) - revisionOf(known) || Number(added > known)) > 0 ? added : known;
}
