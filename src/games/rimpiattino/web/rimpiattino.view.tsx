import { computed, signal } from "@preact/signals";
import { FastForward, Hand, Sparkles } from "lucide-preact";
import type { JSX } from "preact";
import { rankOf, suitOf } from "../../../cards/card.ts";
import { sameMove } from "../../../cards/move.ts";
import { Button } from "../../../kit/button.tsx";
import type { Table, Tip } from "../../../kit/table.ts";
import type { GameView, Scope } from "../../../kit/view.ts";
import { type RowHint, rowHint } from "../hint.ts";
import { isKing, knownHeads, phaseOf } from "../rules.ts";
import { cardAt, type RimpiattinoTable, reservePlay, theCard } from "./reserve-play.ts";
import type { ResultView } from "./result/result.tsx";
import { TABLE_TEXTS } from "./texts/index.ts";
import "./table.css";

export const prepare = (table: Table): Promise<unknown> => table.i18n.loadTexts(TABLE_TEXTS);

export default function createView(table: RimpiattinoTable, scope: Scope): GameView {
  const { state, choices, session, selection, outcome, settings, autoplay, say } = table;
  const cards = reservePlay(table);
  const t = computed(() => table.i18n.textsOf(TABLE_TEXTS));
  const phase = computed(() => phaseOf(state.value));
  const held = computed(() => selection.selected.value && cardAt(table, selection.selected.value));

  /** The result's code loads at the fourth king, so that the first move does not wait for it. */
  const loaded = signal<ResultView | null>(null);
  const result = computed(() => (outcome.value === "playing" ? null : loaded.value));
  const explanationStep = scope.positionSignal<number | null>(null);
  scope.effect(() => {
    if (loaded.value || phase.value === "playing") return;
    let isWanted = true;
    import("./result/result.tsx")
      .then((module) => module.createResult(table, explanationStep))
      .then((view) => isWanted && (loaded.value = view), table.report);
    return () => void (isWanted = false);
  });
  scope.effect(() => result.value?.advanceByItself());

  function guidance(): string {
    const { prompts } = t.value;
    if (outcome.value !== "playing") return result.value?.guidance() ?? "";
    if (autoplay.script.value) return phase.value === "playing" ? prompts.finishing : prompts.turning;
    if (phase.value === "last-chance") return prompts.lastChance(choices.value.length);
    const { moves, tries, setup } = session.value;
    const isRetry = moves.length === 0 && tries.length > 0 && setup.options.suits;
    return isRetry && !selection.selected.value ? prompts.retry : cards.guidance();
  }

  function tip(): Tip | null {
    const { tips } = t.value;
    const atTray = (id: "take" | "king" | "chain"): Tip => ({ id, text: tips[id], pointsAt: "tray" });
    const { moves, setup } = session.value;
    if (phase.value !== "playing" || autoplay.script.value) return null;
    if (held.value) {
      if (moves.length > 0 || setup.options.suits || selection.hinted.value.length > 0) return null;
      return { id: "place", text: tips.place(rankOf(held.value), suitOf(held.value)), pointsAt: "rows" };
    }
    if (moves.length === 0) return atTray("take");
    if (moves.length === 1) return atTray("chain");
    return state.value.reserve.some(isKing) ? atTray("king") : null;
  }

  /** Where the right places are marked, a forced move needs no telling. */
  const dueHint = computed((): RowHint | null => {
    const hint = autoplay.script.value ? null : rowHint(table.setup.value.layout, state.value, held.value);
    return hint?.kind === "forced" && settings.value.marks ? null : hint;
  });

  function giveHint(): void {
    const hint = dueHint.value;
    if (!hint) return;
    if (hint.kind !== "forced") table.markHelped();
    if (!("move" in hint)) return say(() => t.value.hints[hint.kind]);
    const { kind, move } = hint;
    const { from, to } = choices.value.find((choice) => sameMove(choice.move, move))!;
    selection.hinted.value = [from, to];
    say(() => t.value.hints[kind](theCard(table, move.card), move));
  }

  /** Plays the reserve out, then turns the cards in reading order, slower as they run out. */
  const finish = (): void =>
    autoplay.run({
      next: () => choices.value[0]?.move,
      pause: () => (phase.value === "playing" ? 200 : 140 + 760 / Math.max(1, choices.value.length)),
    });

  function Offers(): JSX.Element | null {
    const { buttons } = t.value;
    if (outcome.value !== "playing") return result.value?.offers() ?? null;
    if (autoplay.script.value) return <Button icon={Hand} label={buttons.stop} onClick={autoplay.stop} />;
    if (phase.value === "last-chance")
      return <Button class="primary" icon={Sparkles} label={buttons.lastChance} onClick={finish} />;
    if (knownHeads(state.value.heads).includes(null)) return null;
    return <Button icon={FastForward} label={buttons.finish} onClick={finish} />;
  }

  return {
    ...cards,
    guidance,
    tip,
    hint: () => dueHint.value && giveHint,
    lastMove: () => (explanationStep.value === null ? cards.lastMove!() : ""),
    whyNoUndo: () =>
      t.value.noUndo[state.value.faces.includes("right") || outcome.value !== "playing" ? "ended" : "choice"],
    board: () => result.value?.board() ?? null,
    marks: () => result.value?.marks() ?? {},
    paths: () => result.value?.paths() ?? [],
    mood: () => (explanationStep.value === null ? phase.value : "focus"),
    Panel: () => result.value && <result.value.Panel />,
    Offers,
  };
}
