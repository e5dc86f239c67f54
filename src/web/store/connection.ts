import { type IDBPDatabase, openDB } from "idb";
import { FORMAT_VERSION } from "../../engine/storage/format.ts";

/** The object store that holds every item. */
export const DATA = "data";

/** Runs `work` on the database. It may be run twice, so doing it again must change nothing. */
export type Connection = <T>(work: (database: IDBPDatabase) => Promise<T>) => Promise<T>;

export function connect(name: string, version = FORMAT_VERSION): Connection {
  let opened: Promise<IDBPDatabase> | undefined;

  function close(): void {
    opened?.then((database) => database.close()).catch(() => {});
    opened = undefined;
  }

  const attempt: Connection = async (work) => {
    try {
      opened ??= openDB(name, version, {
        // This also runs on the database of an earlier format, which may have the store already.
        upgrade: (database) => database.objectStoreNames.contains(DATA) || database.createObjectStore(DATA),
        blocking: close,
      });
      return await work(await opened);
    } catch (error) {
      close();
      throw error;
    }
  };

  // Safari drops a connection without a word, and only a new one mends that.
  return (work) => attempt(work).catch(() => attempt(work));
}

/** A frozen tab can hold the database up. The game then goes on without it, and catches up when it answers. */
const LONGEST_WAIT = 3000;

/** False if the database has not answered in time. */
export const unlessHeldUp = (work: Promise<boolean>): Promise<boolean> =>
  Promise.race([work, new Promise<boolean>((resolve) => setTimeout(resolve, LONGEST_WAIT, false))]);
