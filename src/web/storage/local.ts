import type { GenericSchema } from "valibot";
import { GameError } from "../../cards/error.ts";
import { unwrap, wrap } from "../../play/storage/envelope.ts";
import { notifyOnce } from "../state/notices.ts";

// localStorage is synchronous, so what is written at a move is there even if the tab closes right after.

const PREFIX = "rimpiattino:";
const ASIDE = "aside:";

/** What could not be stored lives here until the page closes. */
const unstored = new Map<string, string>();

/** Keys whose data this release cannot read and could not, or must not, move. */
const untouchable = new Set<string>();

export const isAllStored = (): boolean => unstored.size === 0;

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    notifyOnce("storage", (t) => t.notices.storage);
    return undefined;
  }
}

const readText = (key: string): string | null =>
  unstored.get(key) ??
  (untouchable.has(key) ? null : attempt((storage) => storage.getItem(PREFIX + key))) ??
  null;

function writeText(key: string, text: string): boolean {
  unstored.set(key, text);
  if (untouchable.has(key)) return false;
  return (
    attempt((storage) => {
      storage.setItem(PREFIX + key, text);
      return unstored.delete(key);
    }) ?? false
  );
}

export const write = (key: string, data: unknown): boolean => writeText(key, wrap(data));

export function remove(key: string): void {
  unstored.delete(key);
  if (!untouchable.has(key)) attempt((storage) => storage.removeItem(PREFIX + key));
}

export function keysUnder(prefix: string): string[] {
  const stored = (attempt(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unstored.keys()])].filter((key) => key.startsWith(prefix));
}

/** Damaged data is moved aside. Newer data stays where it is, for the release that wrote it. */
export function read<T>(key: string, schema: GenericSchema<unknown, T>): T | null {
  const text = readText(key);
  try {
    return text === null ? null : unwrap(schema, text);
  } catch (error) {
    const fault = error instanceof GameError && error.code === "newer" ? "newer" : "damaged";
    if (fault === "damaged" && writeText(`${ASIDE}${Date.now()}:${key}`, text!)) remove(key);
    else untouchable.add(key);
    notifyOnce(fault, (t) => t.notices[fault]);
    return null;
  }
}

export const readSetAside = (): Record<string, string> =>
  Object.fromEntries(keysUnder(ASIDE).map((key) => [key.slice(ASIDE.length), readText(key) ?? ""]));

export function keepSetAside(texts: Record<string, string>): void {
  for (const [key, text] of Object.entries(texts)) writeText(ASIDE + key, text);
}

/** Calls back when another tab may have written: a frozen page misses the `storage` event. */
export function onOutsideChange(listener: () => void): void {
  addEventListener("storage", listener);
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
