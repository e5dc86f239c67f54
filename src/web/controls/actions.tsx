import { History, Lightbulb, Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { canUndo } from "../../engine/session.ts";
import { AfterPaint } from "../parts/after-paint.tsx";
import { Button } from "../../kit/button.tsx";
import { useTable } from "../parts/context.ts";
import { OnDemand } from "../parts/on-demand.tsx";
import "./controls.css";

const loadWinOffers = () => import("./win-offers.tsx");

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
        {Offers && <AfterPaint key={Offers} draw={Offers} />}
        {outcome.value === "won" && !session.value.setup.stage && <OnDemand load={loadWinOffers} />}
      </div>
      <div class="traditional">
        <Button label={t.newGame} onClick={table.newGame} />
        <Button class={selected.value ? "" : "idle"} label={t.cancel} onClick={table.clearAttention} />
        <Button label={t.restart} onClick={table.restart} />
      </div>
    </div>
  );
}
