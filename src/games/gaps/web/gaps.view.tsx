import { computed } from "@preact/signals";
import { Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { rankOf } from "../../../cards/card.ts";
import { cellAt } from "../../../engine/board.ts";
import type { Game } from "../../../engine/game.ts";
import { numberedSetup, type Setup } from "../../../engine/setup.ts";
import { Button } from "../../../web/parts/button.tsx";
import type { Table } from "../../../web/state/table.ts";
import type { GameView, Lesson, Marks, Scope } from "../../../web/state/view.ts";
import type { GapsId } from "../deals.ts";
import type { GapsRules } from "../game.ts";
import { acesPlaced, cardMoves, type GapsMove } from "../rules.ts";
import type { GapsTable } from "./advice.ts";
import { createHelp } from "./help.ts";
import { spawnForErrands } from "./searches.ts";
import { SolverPanel } from "./solver-panel.tsx";
import { TABLE_TEXTS } from "./texts/index.ts";
import type { Services } from "./worker.ts";
import "./gaps.css";

export const prepare = (table: Table): Promise<unknown> => table.loadTexts(TABLE_TEXTS);

/** One that is proven winnable, if the player wants no other. Null too if the solver fails. */
export async function anyDeal(
  { settings, solver, random }: Table,
  game: Game,
  { suits, fill }: GapsRules,
): Promise<Setup | null> {
  if (!settings.peek().winnableOnly || suits) return null;
  return solver
    .ask<Services, number>(spawnForErrands, (worker) =>
      worker.findWinnableDeal(game.id as GapsId, fill, random()),
    )
    .then(
      (deal) => numberedSetup(game, deal),
      () => null,
    );
}

export default function createView(table: GapsTable, scope: Scope): GameView {
  const { state, board, choices, session, selected, peeked, outcome } = table;
  const { deck } = table.game.peek();
  const t = computed(() => table.textsOf(TABLE_TEXTS));
  const help = createHelp(table, scope);
  const task = computed(() => {
    if (!acesPlaced(state.value)) return "place-aces";
    if (outcome.value !== "playing") return null;
    return cardMoves(state.value).length > 0 ? "fill-gap" : "redeal";
  });

  function guidance(): string {
    if (!task.value) return outcome.value === "lost" ? t.value.results.blocked : "";
    if (table.autoplay.script.value) return t.value.hints.watching;
    if (!selected.value) return t.value.prompts[task.value];
    const { card } = cellAt(board.value, selected.value)!;
    return card && rankOf(card) === 1
      ? t.value.holding.ace(table.texts.value.theCard(deck, card))
      : t.value.holding.either;
  }

  function lesson(): Lesson | null {
    const { moves, tryId } = session.value;
    if (task.value === "fill-gap" && tryId === null)
      return { id: "gap", text: t.value.lessons.gap, pointsAt: "rows" };
    const isFresh = task.value === "place-aces" && moves.length === 0 && !selected.value;
    return isFresh ? { id: "aces", text: t.value.lessons.aces, pointsAt: "tray" } : null;
  }

  function marks(): Marks {
    const target = table.leadsFrom(selected.value);
    if (task.value !== "fill-gap") return { target };
    return {
      target,
      movable: choices.value.filter(({ oneTap }) => oneTap === "always").map(({ from }) => from),
      lit: peeked.value?.place !== 0 ? table.leadsFrom(peeked.value) : [],
    };
  }

  function Rule(): JSX.Element {
    return (
      <button class="button chip" onClick={() => table.openDialog(() => import("./fill-rule.tsx"))}>
        <small>{t.value.buttons.fill}:</small> {t.value.fills[state.value.fill]}
      </button>
    );
  }

  function Offers(): JSX.Element | null {
    const { redeals } = state.value;
    if (redeals === 0 || (task.value !== "fill-gap" && task.value !== "redeal")) return null;
    return (
      <Button
        key={redeals}
        class={help.hintedButton.value === "redeal" ? "hinted" : task.value === "redeal" ? "primary" : ""}
        icon={Shuffle}
        label={t.value.buttons.redeal(redeals)}
        onClick={() => table.makeMoves({ redeal: true })}
      />
    );
  }

  return {
    guidance,
    lesson,
    marks,
    lastMove() {
      const { moves } = session.value;
      const move = moves[moves.length - 1] as GapsMove | undefined;
      return move && "card" in move ? t.value.moved(table.texts.value.theCard(deck, move.card), move) : "";
    },
    refusal({ code, card }) {
      const { refusals, cardRefusals, deadGap } = t.value;
      const { fill } = state.value;
      if (!card) return code === "dead-gap" ? deadGap[fill] : refusals[code as keyof typeof refusals];
      return cardRefusals[code as keyof typeof cardRefusals]({
        the: table.texts.value.theCard(deck, card),
        fill,
      });
    },
    trayName: () => t.value.aces,
    trayPlaceName: () => t.value.toPlace,
    hint: () => (outcome.value === "won" ? null : help.giveHint),
    solve: help.watchSolution,
    Rule,
    Panel: () => <SolverPanel help={help} />,
    Offers,
  };
}
