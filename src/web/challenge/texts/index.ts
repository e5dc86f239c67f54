import type { Game } from "../../../engine/game.ts";
import type { Performance } from "../../../engine/rivals.ts";
import type { AppState } from "../../state/app.ts";
import type italian from "./challenge.it.ts";

const CHALLENGE_TEXTS = import.meta.glob<typeof italian>("./challenge.*.ts", { import: "default" });

export const prepare = (app: AppState): Promise<unknown> => app.i18n.loadTexts(CHALLENGE_TEXTS);

export const textsOf = (app: AppState): typeof italian => app.i18n.textsOf(CHALLENGE_TEXTS);

/** A result in a few words that follow "I" or a name: "won on the second try". */
export function featOf(app: AppState, game: Game, performance: Performance): string {
  const t = textsOf(app).feats;
  const { atTry, duration } = app.i18n.texts.value;
  const { won, score, helped, elapsed } = performance;
  if (!won) return t.placed(score, game.fullScore);
  const isTryTold = game.genre === "luck" || performance.try > 1;
  return [
    t.won,
    isTryTold && atTry(performance.try),
    game.genre !== "luck" && t.inTime(duration(elapsed)),
    helped && t.helped,
  ]
    .filter(Boolean)
    .join(" ");
}
