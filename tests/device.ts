import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, vi } from "vitest";
import { GAMES } from "../src/games/index.ts";
import { openStore } from "../src/web/store/open.ts";

export const fixture = (path) => readFileSync(new URL(`fixtures/${path}`, import.meta.url), "utf8");

/** Lets the database finish what it was asked, and the store's own timers run. */
export async function settle() {
  for (let round = 0; round < 3; round++) {
    for (let turn = 0; turn < 40; turn++) await new Promise(setImmediate);
    await vi.dynamicImportSettled();
    await vi.runOnlyPendingTimersAsync();
  }
}

/** A browser of its own. `use` makes it the one that the globals stand for. Timers must be false. */
export function createDevice() {
  const local = {};
  const tabs = new EventTarget();
  const methods = {
    getItem: (key) => local[key] ?? null,
    removeItem: (key) => void delete local[key],
    setItem(key, newValue) {
      if (device.isLocalFull) throw new DOMException("Full", "QuotaExceededError");
      local[key] = newValue;
    },
  };
  const device = {
    local: Object.setPrototypeOf(local, methods),
    factory: new IDBFactory(),
    isLocalFull: false,
    use() {
      vi.stubGlobal("indexedDB", device.factory);
      vi.stubGlobal("localStorage", local);
      vi.stubGlobal("addEventListener", tabs.addEventListener.bind(tabs));
      vi.stubGlobal("document", new EventTarget());
      return device;
    },
    async open() {
      device.use();
      const store = await openStore(GAMES);
      const faults = [];
      store.onFault((fault) => faults.push(fault));
      return Object.assign(store, { faults });
    },
    /** What a browser does when a tab has written to localStorage. */
    async tellTabs() {
      tabs.dispatchEvent(Object.assign(new Event("storage"), { newValue: "…" }));
      await settle();
    },
    /** Puts a fixture's contents in place, as its release left them. */
    async restore(version, { local: texts, buckets, items }) {
      device.use();
      Object.assign(local, texts);
      const connection = await openDB("rimpiattino", version, {
        upgrade(fresh) {
          for (const [name, rows] of Object.entries({ records: buckets, ...(items && { items }) })) {
            const store = fresh.createObjectStore(name);
            for (const [key, value] of rows) store.put(value, key);
          }
        },
      });
      connection.close();
      return device;
    },
  };
  return device;
}

export function useDevices() {
  beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
}
