import { signal } from "@preact/signals";
import type { Settings } from "../../engine/settings.ts";
import type { Store } from "../../engine/store.ts";

export type SettingsState = ReturnType<typeof createSettings>;

/** The stored settings as a signal, which also follows other tabs. */
export function createSettings(store: Store) {
  const settings = signal(store.loadSettings());
  store.onOutsideChange(() => (settings.value = store.loadSettings()));

  function changeSettings(changes: Partial<Settings>): void {
    store.changeSettings(changes);
    settings.value = store.loadSettings();
  }

  return {
    settings,
    changeSettings,
    addToSetting: (name: "tipsSeen" | "stagesWon", item: string): void =>
      changeSettings({ [name]: [...new Set([...settings.peek()[name], item])] }),
  };
}
