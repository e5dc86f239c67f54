import { useSignal } from "@preact/signals";
import { Share2, TrendingUp } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Level } from "../../engine/level.ts";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import { share } from "../parts/share.ts";

/** After a win: shares it, and once a level has been won a few times offers the next. */
export default function WinOffers(): JSX.Element {
  const app = useApp();
  const t = app.i18n.texts.value;
  const { game, level } = app.play.setup.value;
  const next = useSignal<Level | null>(null);
  useEffect(() => {
    if (!level || !game.levels) return;
    import("../../engine/statistics.ts").then(
      ({ suggestedLevel }) => (next.value = suggestedLevel(app.store.loadHistory(), game.id, level)),
      () => {},
    );
  }, [game, level]);
  const suggested = next.value;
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
      <Button
        class={suggested ? "icon" : "primary share"}
        icon={Share2}
        label={t.buttons.share}
        onClick={() => share(app)}
      />
    </>
  );
}
