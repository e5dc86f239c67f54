import "fake-indexeddb/auto";
import { openDB } from "idb";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { GAMES } from "../src/games/index.ts";
import { openStore } from "../src/web/store/open.ts";

export const fixture = (path) => readFileSync(new URL(`fixtures/${path}`, import.meta.url), "utf8");

/** A browser of its own, with a database and a localStorage that its tabs share. */
export function createDevice() {
  const databaseName = randomUUID();
  const tabs = new EventTarget();
  const local = Object.create({
    getItem: (key) => local[key] ?? null,
    removeItem: (key) => void delete local[key],
    setItem(key, text) {
      if (device.isLocalFull) throw new DOMException("Full", "QuotaExceededError");
      local[key] = text;
    },
  });
  const window = { localStorage: local, addEventListener: tabs.addEventListener.bind(tabs) };
  const device = {
    local,
    isLocalFull: false,
    /** The store of a new tab. */
    async open(now = Date.now, games = GAMES) {
      const store = await openStore({ games, window, databaseName, now, soon: (job) => job() });
      const faults = [];
      store.onFault((fault) => faults.push(fault));
      return Object.assign(store, { faults });
    },
    connect: (version, callbacks) => openDB(databaseName, version, callbacks),
    /** Lets the database finish what the tabs have asked of it. */
    async settle() {
      for (let turn = 0; turn < 60; turn++) await new Promise(setImmediate);
    },
    /** What a browser does when a tab has written to localStorage. */
    async tellTabs() {
      tabs.dispatchEvent(Object.assign(new Event("storage"), { key: "rimpiattino:3:last", newValue: "…" }));
      await device.settle();
    },
    /** Puts a fixture's contents in place, as its release left them. */
    async restore(version, { local: texts, buckets, items, data }) {
      Object.assign(local, texts);
      const connection = await device.connect(version, {
        upgrade(fresh) {
          for (const [name, rows] of Object.entries({ records: buckets, items, data })) {
            const store = rows && fresh.createObjectStore(name);
            for (const [key, value] of rows ?? []) store.put(value, key);
          }
        },
      });
      connection.close();
      return device;
    },
  };
  return device;
}

export const exported = async (store) => JSON.parse(await (await store.exportAll()).file.text()).data;

/** The texts that a store has set aside as damaged. */
export const setAsideIn = async (store) =>
  Object.entries((await exported(store)).items).flatMap(([key, text]) =>
    key.startsWith("aside:") ? [text] : [],
  );
