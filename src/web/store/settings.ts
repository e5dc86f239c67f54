import * as v from "valibot";
import type { Game } from "../../engine/game.ts";
import { type Settings, settingsSchema } from "../../engine/settings.ts";
import type { ChosenSettings } from "../../engine/storage/merge.ts";
import type { Shelf } from "./shelf.ts";

// Only what the player has set is stored, each under its own key: two tabs cannot undo each other's
// choices, a damaged one costs no other, and an import can tell a choice from a default.

const SETTING = "setting:";

export interface StoredSettings {
  chosen(): ChosenSettings;
  choose(settings: ChosenSettings): void;
  load(): Settings;
}

export function createSettings(games: readonly Game[], shelf: Shelf): StoredSettings {
  const schema = settingsSchema(games);

  function chosen(): ChosenSettings {
    const entries = shelf.keys(SETTING).flatMap((key) => {
      const name = key.slice(SETTING.length);
      return shelf.read(key, (value) => (v.parse(schema, { [name]: value }), [[name, value]])) ?? [];
    });
    return Object.fromEntries(entries);
  }

  return {
    chosen,
    choose(settings) {
      for (const [name, value] of Object.entries(settings)) shelf.write(SETTING + name, value);
    },
    load: () => v.parse(schema, chosen()),
  };
}
