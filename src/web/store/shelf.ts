import { hashText } from "../../cards/shuffle.ts";
import { FORMAT_VERSION } from "../../engine/storage/save.ts";
import type { StorageFault } from "../../engine/store.ts";
import { type Database, resultOf } from "./database.ts";

// Texts by key, read and written at once in memory. They live in IndexedDB, which is on the disk within moments but
// which a closing tab may cut short. So each write also waits in localStorage, which has the opposite
// faults, until the database has it. That journal is also how other tabs hear of it.

export const JOURNAL = `rimpiattino:${FORMAT_VERSION}:`;
export const ASIDE = "aside:";

/** `REVISION:TEXT`, with no text once removed. A stale copy, or a write made blind, has a lower revision. */
type Entry = string;

const revisionOf = (entry = ""): number => parseInt(entry, 10) || 0;
const textOf = (entry = ""): string => entry.replace(/^\d+:/, "");
const asEntry = (stored: unknown): Entry => (typeof stored === "string" ? stored : JSON.stringify(stored));

/** Equal revisions go by their text, so that every tab picks the same one. */
const isNewer = (entry: Entry, rival?: Entry): boolean =>
  !rival || (revisionOf(entry) - revisionOf(rival) || Number(entry > rival)) > 0;

/** Does a job within moments, and before the page can go. */
export type Soon = (job: () => void) => void;

export interface Shelf {
  keys(prefix: string): string[];
  /** Empty if there is none. */
  text(key: string): string;
  /** Null if there is none. What `decode` throws on is set aside. */
  read<T>(key: string, decode: (data: unknown) => T): T | null;
  /** `undefined` removes it. */
  write(key: string, data: unknown): void;
  setAside(name: string, text: string): void;
  /** Resolves when the database has been given all that was written so far. */
  flush(): Promise<void>;
  /** Takes in what other tabs have written. Rejects if the database cannot be read. */
  refresh(): Promise<void>;
  isAllStored(): boolean;
}

/** Undefined where localStorage is refused or full. */
export function locally<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const localTexts = (isWanted: (key: string) => boolean): [key: string, text: string][] =>
  (locally(Object.keys) ?? []).filter(isWanted).map((key) => [key, localStorage.getItem(key) ?? ""]);

export const faultOf = (error: unknown): StorageFault =>
  (error as Error | null)?.name === "VersionError" ? "newer" : "storage";

export function createShelf(
  database: Database,
  report: (fault: StorageFault) => void,
  announce: () => void,
  soon: Soon,
): Shelf {
  let entries = new Map<string, Entry>();
  /** What the database has not got yet, and those of them that the journal has not got either. */
  const pending = new Map<string, Entry>();
  const unjournalled = new Set<string>();
  let queue = Promise.resolve();

  function inTurn(job: () => Promise<void>): Promise<void> {
    const done = queue.then(job);
    queue = done.catch((error) => report(faultOf(error)));
    return done;
  }

  function take(key: string, entry: Entry): void {
    if (isNewer(entry, entries.get(key))) entries.set(key, entry);
  }

  async function storePending(): Promise<void> {
    const batch = [...pending];
    if (batch.length === 0) return;
    let isOvertaken = false;
    await database("items", "readwrite", (store) => {
      const writes = batch.map(async ([key, entry]) => {
        const stored = asEntry((await resultOf(store.get(key))) ?? "");
        if (isNewer(entry, stored)) void (textOf(entry) ? store.put(entry, key) : store.delete(key));
        else isOvertaken ||= entry !== stored;
      });
      return Promise.all(writes);
    });
    for (const [key, entry] of batch) {
      if (pending.get(key) === entry && pending.delete(key)) unjournalled.delete(key);
      locally((storage) => storage.getItem(JOURNAL + key) === entry && storage.removeItem(JOURNAL + key));
    }
    if (isOvertaken) await load();
  }

  async function load(): Promise<void> {
    const [keys, values] = await database("items", "readonly", (store) =>
      Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]),
    );
    const before = entries;
    entries = new Map(keys.map((key, index) => [String(key), asEntry(values[index])]));
    for (const [key, entry] of pending) take(key, entry);
    if ([...entries].some(([key, entry]) => entry !== before.get(key))) announce();
  }

  function flush(): Promise<void> {
    for (const key of unjournalled)
      locally((storage) => {
        storage.setItem(JOURNAL + key, pending.get(key)!);
        unjournalled.delete(key);
      });
    inTurn(storePending).catch(() => {});
    return queue;
  }

  function writeText(key: string, text: string): void {
    if (text === textOf(entries.get(key))) return;
    const entry = `${revisionOf(entries.get(key)) + 1}:${text}`;
    entries.set(key, entry);
    pending.set(key, entry);
    unjournalled.add(key);
    soon(flush);
  }

  function setAside(name: string, text: string): void {
    const key = `${ASIDE}${hashText(text)}:${name}`;
    if (!entries.has(key)) report("damaged");
    writeText(key, JSON.stringify(text));
  }

  return {
    keys: (prefix) => [...entries.keys()].filter((key) => key.startsWith(prefix) && textOf(entries.get(key))),
    text: (key) => textOf(entries.get(key)),
    read(key, decode) {
      const text = textOf(entries.get(key));
      try {
        return text ? decode(JSON.parse(text)) : null;
      } catch {
        setAside(key, text);
        writeText(key, "");
        return null;
      }
    },
    write: (key, data) => writeText(key, JSON.stringify(data) ?? ""),
    setAside,
    flush,
    refresh() {
      let hasNews = false;
      for (const [name, entry] of localTexts((name) => name.startsWith(JOURNAL))) {
        const key = name.slice(JOURNAL.length);
        if (isNewer(entry, pending.get(key))) pending.set(key, entry);
        hasNews ||= isNewer(entry, entries.get(key));
        take(key, entry);
      }
      if (hasNews) announce();
      void flush();
      return inTurn(load);
    },
    isAllStored: () => unjournalled.size === 0,
  };
}
