import { useSignal } from "@preact/signals";
import { TrendingUp } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { offersLevels } from "../../engine/game.ts";
import type { Level } from "../../engine/level.ts";
import { Button } from "../../kit/button.tsx";
import { ChallengeButton } from "../challenge/challenge-button.tsx";
import { useApp } from "../parts/page.tsx";
import { NextDaily } from "./next-daily.tsx";

export { prepare } from "../challenge/texts/index.ts";

/** After a result: the challenge, and the next level once one has been won a few times, or else another daily deal. */
export default function ResultOffers(): JSX.Element {
  const app = useApp();
  const t = app.i18n.texts.value;
  const { game, level, stage, day } = app.play.setup.value;
  const isWon = app.play.outcome.value === "won";
  const isTelling = !isWon && app.views.current.value.mood?.() === "focus";
  const next = useSignal<Level | null>(null);
  useEffect(() => {
    if (!isWon || !level || !offersLevels(game)) return;
    import("../../engine/statistics.ts").then(
      ({ suggestedLevel }) => (next.value = suggestedLevel(app.store.loadHistory(), game.id, level)),
      () => {},
    );
  }, [game, level, isWon]);
  const suggested = isWon && next.value;
  return (
    <>
      {suggested && (
        <Button
          class="primary"
          icon={TrendingUp}
          label={t.buttons.nextLevel(t.levels[suggested].toLowerCase())}
          onClick={() => app.navigation.chooseLevel(suggested)}
        />
      )}
      {isWon && day && !suggested && <NextDaily key={game.id} />}
      {!isTelling && <ChallengeButton isMain={isWon && !suggested && !stage} />}
    </>
  );
}
