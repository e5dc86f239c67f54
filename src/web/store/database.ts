import { FORMAT_VERSION } from "../../engine/storage/save.ts";

export const STORES = ["items", "records"] as const;

/** Runs `work` in one transaction, to its end. It may be run twice, so doing it again must change nothing. */
export type Database = <T>(
  name: (typeof STORES)[number],
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
) => Promise<T>;

export const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const endOf = (transaction: IDBTransaction): Promise<unknown> =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

export function connect(): Database {
  let opened: Promise<IDBDatabase> | undefined;

  function close(stale: Promise<IDBDatabase>): void {
    if (opened === stale) opened = undefined;
    stale.then((connection) => connection.close()).catch(() => {});
  }

  async function open(): Promise<IDBDatabase> {
    const request = indexedDB.open("rimpiattino", FORMAT_VERSION);
    request.onupgradeneeded = () => {
      for (const name of STORES)
        if (!request.result.objectStoreNames.contains(name)) request.result.createObjectStore(name);
    };
    const connection = await resultOf(request);
    connection.onversionchange = () => opened && close(opened);
    return connection;
  }

  const attempt: Database = async (name, mode, work) => {
    const used = (opened ??= open());
    try {
      const transaction = (await used).transaction(name, mode);
      const [result] = await Promise.all([work(transaction.objectStore(name)), endOf(transaction)]);
      return result;
    } catch (error) {
      close(used);
      throw error;
    }
  };

  // Safari drops a connection without a word, and only a new one mends that.
  return (...task) => attempt(...task).catch(() => attempt(...task));
}
