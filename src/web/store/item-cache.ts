import { hashText } from "../../cards/shuffle.ts";
import { ASIDE, isUnknownValue } from "../../engine/storage/format.ts";
import type { Items, StorageFault, Store } from "../../engine/store.ts";
import { type Connection, DATA } from "./connection.ts";
import { addedLines, type Entry, mergeEntries, revisionOf, textOf } from "./entry.ts";
import { type HasLocalStorage, localTexts, removeIfUnchanged, tryLocalStorage } from "./local-storage.ts";

// Texts by key, read and written at once in memory. They live in IndexedDB, which is on the disk within
// moments, but which a closing tab may cut short. localStorage has the opposite faults, so each write also
// waits there, in a journal, until the database has it. The journal is also how other tabs hear of it.

/** It has not changed since format 3, so what a tab of that format leaves in it arrives too. */
export const JOURNAL = "rimpiattino:3:";

/** Does a job within moments, and before the page can go. */
export type Soon = (job: () => void) => void;

export interface ItemCache extends Items, Pick<Store, "isAllStored" | "onOutsideChange" | "onFault"> {
  /** Empty if there is none. */
  text(key: string): string;
  /** For an item that is a set of lines, to which two tabs may add at once. */
  addLines(key: string, lines: readonly string[]): void;
  replaceLines(key: string, lines: readonly string[]): void;
  setAside(name: string, text: string): void;
  /** Resolves to whether the database now has all that was written so far. */
  flush(): Promise<boolean>;
  /** Takes in what other tabs have written. Resolves to whether the database could be read. */
  refresh(): Promise<boolean>;
  announceChange(): void;
  announceFault(fault: StorageFault): void;
}

const asEntry = (stored: unknown): Entry => (typeof stored === "string" ? stored : JSON.stringify(stored));

export function createItemCache(window: HasLocalStorage, connection: Connection, soon: Soon): ItemCache {
  let entries = new Map<string, Entry>();
  /** What the database has not got yet, and those of them that the journal has not got either. */
  const pending = new Map<string, Entry>();
  const unjournalled = new Set<string>();
  let queue = Promise.resolve(true);
  const faults = new Set<StorageFault>();
  const faultListeners: ((fault: StorageFault) => void)[] = [];
  const changeListeners: (() => void)[] = [];

  const announceChange = (): void => changeListeners.forEach((listener) => listener());

  function announceFault(fault: StorageFault): void {
    if (faults.has(fault)) return;
    faults.add(fault);
    faultListeners.forEach((listener) => listener(fault));
  }

  function faultOf(error: Error | undefined): StorageFault {
    if (error?.name === "VersionError") return "newer";
    // Safari has no error of its own for a connection that it has lost for good, only these words.
    const isLost = error?.message?.includes("Indexed Database server");
    return isLost && writeJournal() ? "disconnected" : "storage";
  }

  function inTurn(job: () => Promise<void>): Promise<boolean> {
    return (queue = queue.then(job).then(
      () => true,
      (error) => (announceFault(faultOf(error)), false),
    ));
  }

  function take(key: string, entry: Entry): void {
    entries.set(key, mergeEntries(entries.get(key), entry));
    pending.set(key, mergeEntries(pending.get(key), entry));
  }

  function put(key: string, entry: Entry): void {
    take(key, entry);
    unjournalled.add(key);
    soon(flush);
  }

  async function storePending(): Promise<void> {
    const batch = [...pending];
    if (batch.length === 0) return;
    let isOvertaken = false;
    await connection((database) => {
      const { store, done } = database.transaction(DATA, "readwrite");
      const writes = batch.map(async ([key, entry]) => {
        const merged = mergeEntries(asEntry(await store.get(key)), entry);
        isOvertaken ||= revisionOf(entry) > 0 && merged !== entry;
        await (textOf(merged) ? store.put(merged, key) : store.delete(key));
      });
      return Promise.all([...writes, done]);
    });
    for (const [key, entry] of batch) {
      if (pending.get(key) === entry && pending.delete(key)) unjournalled.delete(key);
      removeIfUnchanged(window, JOURNAL + key, entry);
    }
    if (isOvertaken) await load();
  }

  async function load(): Promise<void> {
    const [keys, values] = await connection((database) => {
      const { store, done } = database.transaction(DATA);
      return Promise.all([store.getAllKeys(), store.getAll(), done]);
    });
    const before = entries;
    entries = new Map(keys.map((key, index) => [String(key), asEntry(values[index])]));
    for (const [key, entry] of pending) entries.set(key, mergeEntries(entries.get(key), entry));
    if ([...entries].some(([key, entry]) => entry !== before.get(key))) announceChange();
  }

  /** Returns whether nothing is left in memory alone. */
  function writeJournal(): boolean {
    for (const key of unjournalled)
      tryLocalStorage(window, (storage) => {
        // Another tab's lines may be waiting under the same key.
        const entry = mergeEntries(storage.getItem(JOURNAL + key) ?? undefined, pending.get(key)!);
        storage.setItem(JOURNAL + key, entry);
        pending.set(key, entry);
        unjournalled.delete(key);
      });
    return unjournalled.size === 0;
  }

  function flush(): Promise<boolean> {
    writeJournal();
    return inTurn(storePending);
  }

  const text = (key: string): string => textOf(entries.get(key));

  function writeText(key: string, written: string): void {
    if (written !== text(key)) put(key, `${revisionOf(entries.get(key)) + 1}:${written}`);
  }

  function setAside(name: string, damaged: string): void {
    const key = `${ASIDE}${hashText(damaged)}:${name}`;
    if (!entries.has(key)) announceFault("damaged");
    writeText(key, JSON.stringify(damaged));
  }

  return {
    keys: (prefix) => [...entries.keys()].filter((key) => key.startsWith(prefix) && text(key)),
    text,
    read(key, decode) {
      try {
        return text(key) ? decode(JSON.parse(text(key))) : null;
      } catch (error) {
        if (isUnknownValue(error)) return null;
        setAside(key, text(key));
        writeText(key, "");
        return null;
      }
    },
    write: (key, data) => writeText(key, JSON.stringify(data) ?? ""),
    addLines: (key, lines) => put(key, addedLines(lines)),
    replaceLines: (key, lines) => writeText(key, textOf(addedLines(lines))),
    setAside,
    flush,
    refresh() {
      const before = new Map(entries);
      const journalled = localTexts(window, new RegExp(`^${JOURNAL}`));
      for (const [name, entry] of journalled) take(name.slice(JOURNAL.length), entry);
      if ([...entries].some(([key, entry]) => entry !== before.get(key))) announceChange();
      void flush();
      return inTurn(load);
    },
    isAllStored: writeJournal,
    announceChange,
    announceFault,
    onOutsideChange: (listener) => void changeListeners.push(listener),
    onFault(listener) {
      faultListeners.push(listener);
      faults.forEach((fault) => listener(fault));
    },
  };
}
