import * as v from "valibot";
import type { Game } from "../../engine/game.ts";
import { type Settings, settingsSchema } from "../../engine/settings.ts";
import type { ChosenSettings } from "../../engine/storage/contents.ts";
import { SETTING } from "../../engine/storage/format.ts";
import type { ItemCache } from "./item-cache.ts";

// Only what the player has set is stored, each under its own key: two tabs cannot undo each other's
// choices, a damaged one costs no other, and an import can tell a choice from a default.

export function createStoredSettings(games: readonly Game[], items: ItemCache) {
  const schema = settingsSchema(games);

  function chosenSettings(): ChosenSettings {
    const entries = items.keys(SETTING).flatMap((key) => {
      const name = key.slice(SETTING.length);
      return items.read(key, (value) => (v.parse(schema, { [name]: value }), [[name, value]])) ?? [];
    });
    return Object.fromEntries(entries);
  }

  const loadSettings = (): Settings => v.parse(schema, chosenSettings());

  return {
    chosenSettings,
    loadSettings,
    changeSettings(changes: ChosenSettings): void {
      const present = loadSettings();
      for (const [name, value] of Object.entries(changes))
        if (value !== present[name]) items.write(SETTING + name, value);
    },
    /** Stores each as the player's choice, even where it equals the default. */
    chooseSettings(settings: ChosenSettings): void {
      for (const [name, value] of Object.entries(settings)) items.write(SETTING + name, value);
    },
  };
}
