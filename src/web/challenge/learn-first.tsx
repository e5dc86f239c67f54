import { GraduationCap, Play } from "lucide-preact";
import type { JSX } from "preact";
import { stageKey } from "../../engine/settings.ts";
import { stageSetup } from "../../engine/setup.ts";
import { Button } from "../../kit/button.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import { goToDeal } from "./standings.ts";
import { textsOf } from "./texts/index.ts";

/** Whether the game on the table has a lesson, and the player has had neither that nor a deal of it. */
export function needsLesson({ play, settings, store }: AppState): boolean {
  const { game, stage } = play.setup.peek();
  if (stage || game.lists.stages?.kind !== "lesson") return false;
  const hasPlayed = store.loadHistory().some((event) => "game" in event && event.game === game.id);
  return !hasPlayed && !settings.peek().stagesWon.includes(stageKey(game, 1));
}

/** A dialog, since the clock stands still behind one, and the cards are not to be studied meanwhile. */
export function LearnFirst(): JSX.Element {
  const app = useApp();
  const t = textsOf(app).learn;
  const game = app.play.game.value;
  const learn = (): Promise<void> =>
    goToDeal(
      app,
      stageSetup(game, 1).then((lesson) => lesson!),
    );
  return (
    <Sheet name="challenge" title={t.title(game.name)}>
      <p>{t.offer}</p>
      <Button class="primary" icon={GraduationCap} label={t.learn} onClick={learn} />
      <Button icon={Play} label={t.play} onClick={app.dialogs.close} />
    </Sheet>
  );
}
