import { type IDBPDatabase, openDB } from "idb";
import { FORMAT_VERSION } from "../../engine/storage/save.ts";

export const STORES = ["items", "records"] as const;

/** Runs `work` on the database. It may be run twice, so doing it again must change nothing. */
export type Database = <T>(work: (connection: IDBPDatabase) => Promise<T>) => Promise<T>;

export function connect(): Database {
  let opened: Promise<IDBPDatabase> | undefined;

  function close(stale: Promise<IDBPDatabase>): void {
    if (opened === stale) opened = undefined;
    stale.then((connection) => connection.close()).catch(() => {});
  }

  async function open(): Promise<IDBPDatabase> {
    return openDB("rimpiattino", FORMAT_VERSION, {
      upgrade(connection) {
        for (const name of STORES)
          if (!connection.objectStoreNames.contains(name)) connection.createObjectStore(name);
      },
      blocking: () => opened && close(opened),
    });
  }

  const attempt: Database = async (work) => {
    const used = (opened ??= open());
    try {
      return await work(await used);
    } catch (error) {
      close(used);
      throw error;
    }
  };

  // Safari drops a connection without a word, and only a new one mends that.
  return (work) => attempt(work).catch(() => attempt(work));
}
