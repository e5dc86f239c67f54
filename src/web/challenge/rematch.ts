import { offersLevels } from "../../engine/game.ts";
import type { RivalGame } from "../../engine/rivals.ts";
import { preferredLevel } from "../../engine/settings.ts";
import { dealKey } from "../../engine/setup.ts";
import type { AppState } from "../state/app.ts";
import type { Rematch } from "../state/rivals.ts";

export function rematchOnTable({ rivals, play }: AppState): Rematch | null {
  const rematch = rivals.rematch.value;
  return rematch && dealKey(rematch.setup) === dealKey(play.setup.value) ? rematch : null;
}

/** A fresh deal of the same game, rules and level. */
export async function startRematch(app: AppState, rival: RivalGame, ownName = ""): Promise<void> {
  const { navigation, settings } = app;
  const { game, options, level } = rival.setup;
  const wanted = (offersLevels(game) && level) || preferredLevel(game, settings.peek());
  if (!(await navigation.open(navigation.freshDeal(game, { ...options, suits: null }, wanted)))) return;
  app.rivals.rematch.value = { setup: app.play.setup.value, rival: rival.name, ownName };
  app.dialogs.close();
}
