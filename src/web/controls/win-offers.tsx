import { useSignal } from "@preact/signals";
import { Share2, TrendingUp } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Level } from "../../engine/level.ts";
import { Button } from "../../kit/button.tsx";
import { useTable } from "../parts/context.ts";
import { share } from "../parts/share.ts";

/** After a win: shares it, and once a level has been won a few times offers the next. */
export default function WinOffers(): JSX.Element {
  const table = useTable();
  const t = table.texts.value;
  const { game, level } = table.setup.value;
  const next = useSignal<Level | null>(null);
  useEffect(() => {
    if (!level) return;
    Promise.all([import("../../engine/statistics.ts"), table.store.loadRecords()]).then(
      ([{ suggestedLevel }, records]) => (next.value = suggestedLevel(records, game.id, level)),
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
          onClick={() => table.chooseLevel(suggested)}
        />
      )}
      <Button
        class={suggested ? "icon" : "primary share"}
        icon={Share2}
        label={t.buttons.share}
        onClick={() => share(table)}
      />
    </>
  );
}
