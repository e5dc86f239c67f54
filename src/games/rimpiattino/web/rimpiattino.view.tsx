import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { FastForward, Hand, House, Shuffle, Sparkles } from "lucide-preact";
import type { JSX } from "preact";
import { rankOf, suitOf } from "../../../cards/card.ts";
import { sameMove } from "../../../cards/move.ts";
import { type Arrangement, fits } from "../../../cards/suits.ts";
import { Button } from "../../../kit/button.tsx";
import type { Table, Tip } from "../../../kit/table.ts";
import type { GameView, Scope } from "../../../kit/view.ts";
import { type RowHint, rowHint } from "../hint.ts";
import { isKing, knownHeads, phaseOf } from "../rules.ts";
import { waysOf } from "../ways.ts";
import { cardAt, type RimpiattinoTable, reservePlay, theCard } from "./reserve-play.ts";
import { TABLE_TEXTS } from "./texts/index.ts";
import "./table.css";

const loadPile = () => import("./pile/pile.tsx");

/** For a player who uses the pile, it loads with the table. If that fails, the view asks again and reports it. */
export const prepare = (table: Table): Promise<unknown> =>
  Promise.all([
    table.i18n.loadTexts(TABLE_TEXTS),
    waysOf(table.settings.peek()).pile &&
      loadPile()
        .then((pile) => pile.prepare(table))
        .catch(() => {}),
  ]);

export default function createView(table: RimpiattinoTable, scope: Scope): GameView {
  const { state, session, selection, outcome, settings, autoplay, say } = table;
  const cards = reservePlay(table);
  const t = computed(() => table.i18n.textsOf(TABLE_TEXTS));

  /** A part of the view that loads when it is first due. It is undefined until then, and null if it has failed. */
  function onDemand<Part>(isDue: ReadonlySignal<boolean>, load: () => Promise<Part>) {
    const part = signal<Part | null | undefined>(undefined);
    function fail(error: unknown): void {
      part.value = null;
      table.report(error);
    }
    scope.effect(() => void (isDue.value && !part.peek() && load().then((own) => (part.value = own), fail)));
    return part;
  }

  const wantsPile = computed(() => waysOf(settings.value).pile && outcome.value === "playing");
  const loadedPile = onDemand(wantsPile, async () => (await loadPile()).createPile(table));
  const pile = computed(() => (wantsPile.value && loadedPile.value) || null);
  /** Meanwhile the reserve must not show. */
  const awaitsPile = computed(() => wantsPile.value && loadedPile.value === undefined);
  scope.effect(() => pile.value?.layKingByItself());

  /** As far as the player can tell. */
  const phase = computed(() =>
    awaitsPile.value || (pile.value && !pile.value.isOver.value) ? "playing" : phaseOf(state.value),
  );
  const choices = computed(() => (awaitsPile.value ? [] : (pile.value ?? table).choices.value));
  const held = computed(() =>
    pile.value ? pile.value.held.value : selection.selected.value && cardAt(table, selection.selected.value),
  );

  const explanationStep = scope.positionSignal<number | null>(null);
  const loadedResult = onDemand(
    computed(() => phase.value !== "playing"),
    async () => (await import("./result/result.tsx")).createResult(table, explanationStep),
  );
  const result = computed(() => (outcome.value === "playing" ? null : loadedResult.value));
  scope.effect(() => result.value?.advanceByItself());
  scope.effect(() => void (result.value && untracked(result.value.mentionWaysOnce)));

  function guidance(): string {
    const { prompts } = t.value;
    if (outcome.value !== "playing" || awaitsPile.value) return result.value?.guidance() ?? "";
    if (autoplay.script.value) return phase.value === "playing" ? prompts.finishing : prompts.turning;
    if (phase.value === "last-chance") return prompts.lastChance(choices.value.length);
    const { moves, tries, setup } = session.value;
    const { suits } = setup.options;
    const before = tries[tries.length - 1]?.heads;
    const isRetry = moves.length === 0 && suits && before && !fits(suits, before);
    const words = (pile.value ?? cards).guidance();
    return isRetry && !held.value && !pile.value?.isBegun.value ? `${prompts.retry} ${words}` : words;
  }

  function tip(): Tip | null {
    const { tips } = t.value;
    const atTray = (id: "take" | "king" | "chain"): Tip => ({ id, text: tips[id], pointsAt: "tray" });
    const { moves, setup } = session.value;
    if (phase.value !== "playing" || autoplay.script.value || wantsPile.value) return null;
    if (held.value) {
      if (moves.length > 0 || setup.options.suits || selection.hinted.value.length > 0) return null;
      return { id: "place", text: tips.place(rankOf(held.value), suitOf(held.value)), pointsAt: "rows" };
    }
    if (moves.length === 0) return atTray("take");
    if (moves.length === 1) return atTray("chain");
    return state.value.reserve.some(isKing) ? atTray("king") : null;
  }

  /** Where the right places are marked, a forced move needs no telling. A hint never speaks of a card in the pile. */
  const dueHint = computed((): RowHint | null => {
    if (autoplay.script.value || (wantsPile.value && !held.value)) return null;
    const hint = rowHint(table.setup.value.layout, state.value, held.value);
    return hint?.kind === "forced" && settings.value.marks ? null : hint;
  });
  /** Offered once a hint has said that the rows chosen lose. */
  const rightSuits = scope.positionSignal<Arrangement | null>(null);

  function giveHint(): void {
    const hint = dueHint.value;
    if (!hint) return;
    if (hint.kind !== "forced") table.markHelped();
    if (hint.kind === "hopeless") rightSuits.value = hint.suits;
    if (!("move" in hint)) return say(() => t.value.hints[hint.kind]);
    const { kind, move } = hint;
    const { from, to } = choices.value.find((choice) => sameMove(choice.move, move))!;
    selection.hinted.value = [from, to];
    say(() => t.value.hints[kind](theCard(table, move.card), move));
  }

  /** Plays the reserve out, then turns the cards in reading order, slower as they run out. */
  const finish = (): void =>
    autoplay.run({
      next: () => table.choices.value[0]?.move,
      pause: () => (phase.value === "playing" ? 200 : 140 + 760 / Math.max(1, choices.value.length)),
    });

  function Offers(): JSX.Element | null {
    const { buttons } = t.value;
    const suits = rightSuits.value;
    if (outcome.value !== "playing") return result.value?.offers() ?? null;
    if (autoplay.script.value) return <Button icon={Hand} label={buttons.stop} onClick={autoplay.stop} />;
    if (phase.value === "last-chance")
      return <Button class="primary" icon={Sparkles} label={buttons.lastChance} onClick={finish} />;
    if (suits) {
      const retry = (): void => table.navigation.retry({ suits });
      return <Button class="primary" icon={Shuffle} label={buttons.rightSuits} onClick={retry} />;
    }
    if (knownHeads(state.value.heads).includes(null)) return null;
    return <Button icon={FastForward} label={buttons.finish} onClick={finish} />;
  }

  const Rule = (): JSX.Element => (
    <Button
      class="chip"
      icon={House}
      label={t.value.buttons.rule}
      onClick={() => table.dialogs.open(() => import("./ways/dialog.tsx"))}
    />
  );

  function Panel(): JSX.Element | null {
    const Own = result.value?.Panel ?? pile.value?.Back;
    return Own ? <Own /> : null;
  }

  return {
    ...cards,
    guidance,
    tip,
    hint: () => dueHint.value && giveHint,
    // With the pile, the guidance names the card that was turned.
    lastMove: () =>
      explanationStep.value !== null || (wantsPile.value && !state.value.faces.includes("right"))
        ? ""
        : cards.lastMove!(),
    whyNoUndo: () =>
      t.value.noUndo[state.value.faces.includes("right") || outcome.value !== "playing" ? "ended" : "choice"],
    board: () =>
      awaitsPile.value ? { ...table.board.value, tray: [] } : ((result.value ?? pile.value)?.board() ?? null),
    choices: () => choices.value,
    alwaysCancels: () => !waysOf(settings.value).pile,
    held: () => pile.value?.heldAt() ?? null,
    tap: (at) => awaitsPile.value || !!pile.value?.tap(at),
    marks: () => (result.value ?? pile.value)?.marks() ?? {},
    paths: () => result.value?.paths() ?? [],
    mood: () =>
      explanationStep.value === null
        ? `${phase.value} ${(result.value ?? pile.value)?.mood() ?? ""}`.trim()
        : "focus",
    Rule,
    Panel,
    Offers,
  };
}
