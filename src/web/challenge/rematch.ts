import { asDealt } from "../../engine/setup.ts";
import type { AppState } from "../state/app.ts";
import { changeFacts } from "./facts.ts";

/** A fresh deal of the game, rules and level on the table, to be sent to this group. */
export async function startRematch(app: AppState, group: number): Promise<void> {
  const { navigation, play, store } = app;
  const { game, options, level } = play.setup.peek();
  if (!(await navigation.open(navigation.freshDeal(game, { ...options, suits: null }, level)))) return;
  const challenges = [{ group, setup: asDealt(play.setup.peek()), results: [] }];
  changeFacts(app, (facts) => facts.add({ challenges }, store.nextOrder()));
  app.dialogs.close();
}
