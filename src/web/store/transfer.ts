import * as v from "valibot";
import { GameError } from "../../cards/error.ts";
import type { Player } from "../../engine/challenge/player.ts";
import { pastOf, recordsOf, THIS_DEVICE } from "../../engine/history.ts";
import { dealOf } from "../../engine/record.ts";
import { isInPlay, type Save } from "../../engine/session.ts";
import type { Setup } from "../../engine/setup.ts";
import { printBackup, readBackup } from "../../engine/storage/backup.ts";
import type { ChosenSettings, Contents } from "../../engine/storage/contents.ts";
import { EventSchema } from "../../engine/storage/event.ts";
import { openFacts } from "../../engine/storage/facts.ts";
import { ASIDE, CHALLENGE, GROUP, PLAYER, SAVE, SETTING } from "../../engine/storage/format.ts";
import { contains, goesOnFrom, isSameValue, mergeSettings } from "../../engine/storage/merge.ts";
import { unlessHeldUp } from "./connection.ts";
import type { StoreParts } from "./open.ts";

export interface Export {
  readonly file: Blob;
  /** False if the database could not be read, so that the file holds only what this page has in memory. */
  readonly isWhole: boolean;
}

/** How many of each an import has brought. */
export interface ImportReport {
  /** Games that were not here, or that were played further on the other device. */
  readonly games: number;
  /** Games that went another way on the other device, and stay as they were here. */
  readonly kept: readonly Setup[];
  readonly records: number;
  readonly challenges: number;
  readonly settings: number;
  /** What is damaged, or of a later release. It is kept, and counts for nothing here. */
  readonly unread: { readonly results: number; readonly games: number; readonly others: number };
}

/** Holds the name by which other devices know this one. It is made at the first export. */
const DEVICE = "device";

const BACKED_UP = [SAVE, SETTING, PLAYER, GROUP, CHALLENGE, ASIDE];

export async function exportAll(store: StoreParts): Promise<Export> {
  const { items } = store;
  const isWhole = await unlessHeldUp(items.refresh());
  // Reading each item sets the damaged ones aside, for which an import would refuse the whole file.
  for (const { setup } of store.listSaves()) store.loadSave(setup);
  store.chosenSettings();
  const facts = openFacts(store.games, items);
  for (const list of [facts.players, facts.groups, facts.challenges]) list();
  const events = store.dumpHistory();
  const device = items.read(DEVICE, String) ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  items.write(DEVICE, device);
  const entries = BACKED_UP.flatMap(items.keys).map((key) => [key, items.read(key, (data) => data)]);
  const text = printBackup({ device, items: Object.fromEntries(entries), history: events });
  return { file: new Blob([text], { type: "application/json" }), isWhole };
}

const isLeftInHistory = (store: StoreParts, { setup, tryId }: Save): boolean =>
  pastOf(store.loadHistory(setup)).tries.some(({ id, result }) => id === tryId && result === "left");

/** A try that is in play here is no loss, though another copy of it was left. */
export function keepTriesInPlay(store: StoreParts, saves: readonly Save[]): void {
  for (const save of saves)
    if (isInPlay(save) && isLeftInHistory(store, save))
      store.addToHistory([{ kind: "resumed", ...dealOf(save.setup), id: save.tryId! }]);
}

export function keepOthers({ items }: StoreParts, others: Contents["others"]): void {
  for (const [key, data] of Object.entries(others))
    if (BACKED_UP.some((prefix) => key.startsWith(prefix)) && !items.text(key)) items.write(key, data);
}

/** This browser's player. If it has none yet, one that is not stored. */
export function ownPlayerIn({ games, items, loadSettings }: StoreParts): Player {
  const id = loadSettings().playerId ?? (crypto.getRandomValues(new Uint32Array(1))[0] || 1);
  const players = openFacts(games, items).players();
  return players.find((player) => player.id === id) ?? { id, name: "", changed: 0 };
}

/** Returns how many results are new. */
function importHistory(store: StoreParts, backup: Contents): number {
  const ownName = store.items.read(DEVICE, String);
  const rename = (device: unknown): string => {
    const name = device === THIS_DEVICE ? backup.device : String(device);
    return name === ownName ? THIS_DEVICE : name;
  };
  const results = (): string[] => recordsOf(store.loadHistory()).map(({ id, result }) => `${id} ${result}`);
  const known = new Set(results());
  store.mergeHistory(
    backup.history.map((event) => ({
      ...event,
      device: rename(event.device),
      ...("from" in event && { from: rename(event.from) }),
    })),
  );
  keepTriesInPlay(store, store.listSaves());
  const added = results().filter((result) => !known.has(result)).length;
  const upTo = backup.history.reduce((most, { order }) => Math.max(most, order), 0);
  // A file with nothing new must not bring back a streak that has been lost since.
  if (added > 0) store.addToHistory([{ kind: "imported", from: rename(THIS_DEVICE), upTo }]);
  return added;
}

function importSave(store: StoreParts, theirs: Save): "brought" | "kept" | "known" {
  const own = store.loadSave(theirs.setup);
  if (own && !goesOnFrom(theirs, own)) {
    const isKnown = [own, own.previous].some((save) => save && contains(save, theirs));
    return isKnown ? "known" : "kept";
  }
  store.passOrder(theirs.storedSeq);
  // The backup may be older than the leaving of its game.
  const result = isInPlay(theirs) && isLeftInHistory(store, theirs) ? "left" : theirs.result;
  if (own) store.putSave({ ...theirs, result, storedSeq: store.nextOrder(), imported: own.imported });
  else store.putSave({ ...theirs, result, imported: true });
  return theirs.begun ? "brought" : "known";
}

function importSettings(store: StoreParts, theirs: ChosenSettings): number {
  const before = store.loadSettings();
  store.chooseSettings(mergeSettings(store.chosenSettings(), theirs));
  return Object.entries(store.loadSettings()).filter(([name, value]) => !isSameValue(value, before[name]))
    .length;
}

function unreadIn({ history, others }: Contents): ImportReport["unread"] {
  const keys = Object.keys(others);
  // What the other browser had set aside is named by the key that it had.
  const asideResults = keys.filter((key) => key.endsWith(":history")).length;
  const games = keys.filter((key) => key.includes(SAVE)).length;
  const results = asideResults + history.filter((event) => !v.is(EventSchema, event)).length;
  return { results, games, others: keys.length - asideResults - games };
}

/** The whole file is checked before anything is written. */
export async function importAll(store: StoreParts, file: Blob): Promise<ImportReport> {
  const { games, items } = store;
  const backup = await readBackup(games, file, ownPlayerIn(store));
  await unlessHeldUp(items.refresh());
  const records = importHistory(store, backup);
  const outcomes = backup.saves.map((save) => importSave(store, save));
  const challenges = openFacts(games, items).add(backup.facts);
  const settings = importSettings(store, backup.settings);
  keepOthers(store, backup.others);
  await unlessHeldUp(items.flush());
  if (!items.isAllStored()) throw new GameError("storage", "The browser could not store all of it.");
  return {
    games: outcomes.filter((outcome) => outcome === "brought").length,
    kept: backup.saves.filter((_, index) => outcomes[index] === "kept").map(({ setup }) => setup),
    unread: unreadIn(backup),
    ...{ records, challenges, settings },
  };
}
