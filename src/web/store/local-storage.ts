export type HasLocalStorage = Pick<Window, "localStorage">;

/** Undefined where localStorage is refused or full. */
export function tryLocalStorage<T>(window: HasLocalStorage, use: (storage: Storage) => T): T | undefined {
  try {
    return use(window.localStorage);
  } catch {
    return undefined;
  }
}

export const localTexts = (window: HasLocalStorage, keys: RegExp): [key: string, text: string][] =>
  (tryLocalStorage(window, Object.keys) ?? [])
    .filter((key) => keys.test(key))
    .map((key) => [key, window.localStorage.getItem(key) ?? ""]);

/** Another tab may have written something new there meanwhile, which stays. */
export function removeIfUnchanged(window: HasLocalStorage, key: string, text: string): void {
  tryLocalStorage(window, (storage) => storage.getItem(key) === text && storage.removeItem(key));
}
