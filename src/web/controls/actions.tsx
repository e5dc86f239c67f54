import { useSignal } from "@preact/signals";
import { History, Lightbulb, Redo2, Share2, TrendingUp, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Level } from "../../engine/level.ts";
import { canUndo } from "../../engine/session.ts";
import { Button } from "../parts/button.tsx";
import { useTable } from "../parts/context.ts";
import { share } from "../parts/share.ts";
import "./controls.css";

/** After a win: shares it, and once a level has been won a few times offers the next. */
function WinOffers(): JSX.Element {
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

export function Actions(): JSX.Element {
  const table = useTable();
  const { session, view, outcome, selected } = table;
  const t = table.texts.value.buttons;
  const { Offers } = view.value;
  const hint = view.value.hint?.();
  return (
    <div class="actions">
      <div class="tools">
        <Button
          class="icon"
          icon={Undo2}
          label={t.undo}
          barred={!canUndo(session.value)}
          onClick={table.undoMove}
        />
        <Button
          class="icon"
          icon={Redo2}
          label={t.redo}
          disabled={session.value.undone.length === 0}
          onClick={table.redoMove}
        />
        {hint && <Button class="hint" icon={Lightbulb} label={t.hint} onClick={hint} />}
        {session.value.previous && <Button icon={History} label={t.takeBack} onClick={table.takeBack} />}
        {Offers && <Offers />}
        {outcome.value === "won" && !session.value.setup.stage && <WinOffers />}
      </div>
      <div class="traditional">
        <Button label={t.newGame} onClick={table.newGame} />
        <Button class={selected.value ? "" : "idle"} label={t.cancel} onClick={table.clearAttention} />
        <Button label={t.restart} onClick={table.restart} />
      </div>
    </div>
  );
}
