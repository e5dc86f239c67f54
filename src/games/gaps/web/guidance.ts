import type { ReadonlySignal } from "@preact/signals";
import { rankOf } from "../../../cards/card.ts";
import { cellAt } from "../../../engine/board.ts";
import type { Tip } from "../../../kit/table.ts";
import type { GameView } from "../../../kit/view.ts";
import { isRedealt } from "../played.ts";
import { acesPlaced } from "../rules.ts";
import { score } from "../settling.ts";
import type { Judgement } from "./adviser.ts";
import { invitationId, isInvited } from "./endgames/progress.ts";
import { tutorSays } from "./endgames/tutor.ts";
import type { Help } from "./help.ts";
import { type GapsTable, theCard, wordsOf } from "./table.ts";
import type { Task } from "./task.ts";
import { TABLE_TEXTS } from "./texts/index.ts";

/** All that the status line says in the games of this family. */
export function createGuidance(
  table: GapsTable,
  task: ReadonlySignal<Task>,
  help: Help,
): Pick<GameView, "guidance" | "tip" | "lastMove" | "refusal"> {
  const { state, session, selection } = table;
  const { fullScore } = table.game.peek();
  const t = () => wordsOf(table, TABLE_TEXTS);

  function wordVerdict(finding: Judgement): string {
    const { verdicts, withRedealLeft } = t();
    if ("advice" in finding) {
      const round = withRedealLeft[finding.verdict === "needs-redeal" ? "unwinnable" : "unknown"];
      return `${round} ${withRedealLeft.chance(finding.advice.chance)}`;
    }
    const { verdict } = finding;
    const isOfRound = verdict === "winnable" || verdict === "unknown" || verdict === "wrong-aces";
    if (isOfRound && state.value.redeals > 0) return withRedealLeft[verdict];
    // A redeal at another moment might have won.
    if (verdict === "never-winnable" && isRedealt(session.value)) return verdicts.unwinnable;
    return verdicts[verdict === "astray" ? "spoilt" : verdict];
  }

  function holding(): string | null {
    if (!selection.selected.value) return null;
    const { card } = cellAt(table.board.value, selection.selected.value)!;
    if (!card) return t().holding.gap;
    return t().holding[rankOf(card) === 1 ? "ace" : "card"](theCard(table, card));
  }

  function guidance(): string {
    const { name } = task.value;
    const special = holding() ?? tutorSays(table, help.shownVerdict.value);
    if (special) return special;
    if (name === "won" || name === "lost") return t().results[name](score(state.value), fullScore);
    const verdict = help.shownVerdict.value && wordVerdict(help.shownVerdict.value.finding);
    return [verdict, !(verdict && name === "fill-gap") && t().prompts[name]].filter(Boolean).join(" ");
  }

  function tip(): Tip | null {
    const { moves, tryId } = session.value;
    const finding = help.shownVerdict.value?.finding;
    if (tryId !== null || session.value.setup.stage) return null;
    // A player who has the live verdict on may not know that it counts as help.
    if (finding && table.settings.value.verdict)
      return { id: "verdict", text: `${wordVerdict(finding)} ${t().tips.verdict}`, pointsAt: "rows" };
    if (finding) return null;
    if (isInvited(table) && task.value.name === "fill-gap")
      return { id: invitationId(table.game.value), text: t().tips.endgames, pointsAt: "rows" };
    const isFresh = !acesPlaced(state.value) && moves.length === 0 && !selection.selected.value;
    return isFresh ? { id: "aces", text: t().tips.aces, pointsAt: "tray" } : null;
  }

  return {
    guidance,
    tip,
    lastMove() {
      const { moves } = session.value;
      const move = moves[moves.length - 1];
      return move && "card" in move ? t().moved(theCard(table, move.card), move) : "";
    },
    refusal({ code, card }) {
      const { refusals, cardRefusals } = t();
      return card
        ? cardRefusals[code as keyof typeof cardRefusals](theCard(table, card))
        : refusals[code as keyof typeof refusals];
    },
  };
}
