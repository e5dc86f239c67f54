import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { useTable } from "../../../../kit/context.ts";
import { Sheet } from "../../../../kit/sheet.tsx";
import type { Table } from "../../../../kit/table.ts";
import { IDEAS } from "../../endgames.ts";
import { montana } from "../../game.ts";
import { wordsOf } from "../table.ts";
import { DIALOG_TEXTS } from "../texts/index.ts";
import { isStageWon, openEndgame, STAGES } from "./progress.ts";
import "./ladder.css";

export const prepare = (table: Table): Promise<unknown> => table.i18n.loadTexts(DIALOG_TEXTS);

export default function Ladder(): JSX.Element {
  const table = useTable();
  const t = wordsOf(table, DIALOG_TEXTS).ladder;
  const game = table.game.value;
  const ideas = game === montana ? { ...t.ideas, king: t.twoGoesFirst } : t.ideas;
  const next = STAGES.find((stage) => !isStageWon(table, game, stage));

  function stageTile(stage: number): JSX.Element {
    const isWon = isStageWon(table, game, stage);
    const idea = stage <= IDEAS.length ? ideas[IDEAS[stage - 1]] : null;
    return (
      <button
        key={stage}
        class={`tile ${idea ? "rung-idea" : ""} ${isWon ? "rung-won" : ""} ${stage === next ? "marked" : ""}`}
        aria-label={[t.name(stage), idea, isWon && t.won].filter(Boolean).join(", ")}
        onClick={() => openEndgame(table, stage).then(table.dialogs.close)}
      >
        <strong>{stage}</strong> {idea}
        {isWon && <Check aria-hidden="true" />}
      </button>
    );
  }

  return (
    <Sheet name="ladder" title={t.title}>
      <p class="note">{t.note}</p>
      <div class="rungs">{STAGES.map(stageTile)}</div>
    </Sheet>
  );
}
