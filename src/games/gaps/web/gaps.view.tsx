import type { Place } from "../../../cards/place.ts";
import type { Game } from "../../../engine/game.ts";
import { targetsOf } from "../../../engine/gesture.ts";
import { numberedSetup, type Setup } from "../../../engine/setup.ts";
import type { Table } from "../../../kit/table.ts";
import type { GameView, Marks, Scope } from "../../../kit/view.ts";
import type { GapsId } from "../deals.ts";
import { type GapsRules, montana } from "../game.ts";
import { spawnDealer } from "./adviser.ts";
import { tutorPointsAt } from "./endgames/tutor.ts";
import { createGuidance } from "./guidance.ts";
import { createHelp } from "./help.ts";
import { neighboursPointedAt } from "./neighbours.ts";
import { buttonsOf, type Offer, offersOf } from "./offers.tsx";
import { RuleChip } from "./rule/chip.tsx";
import { Score } from "./score.tsx";
import { type GapsTable, wordsOf } from "./table.ts";
import { createTask } from "./task.ts";
import { TABLE_TEXTS } from "./texts/index.ts";
import type { Services } from "./worker.ts";

export const prepare = (table: Table): Promise<unknown> => table.i18n.loadTexts(TABLE_TEXTS);

/** A deal that is proven winnable, if the settings ask for one. Null otherwise, or if the solver fails. */
export async function anyDeal(
  { settings, solver, random }: Table,
  game: Game,
  { suits, fill }: GapsRules,
): Promise<Setup | null> {
  if (!settings.peek().winnableOnly || suits) return null;
  return solver
    .ask<Services, number>(spawnDealer, (worker) =>
      worker.findWinnableDeal(game.id as GapsId, fill, random()),
    )
    .then(
      (deal) => numberedSetup(game, deal),
      () => null,
    );
}

export default function createView(table: GapsTable, scope: Scope): GameView & { offers(): Offer[] } {
  const { state, setup, choices, selection } = table;
  const t = () => wordsOf(table, TABLE_TEXTS);
  const help = createHelp(table, scope);
  const task = createTask(table);
  const offers = (): Offer[] => offersOf(table, help, task.value);

  function marks(): Marks {
    const { value: hinted } = table.selection.hinted;
    const at = selection.peeked.value;
    return {
      hinted: hinted.length > 0 ? hinted : tutorPointsAt(table, help.shownVerdict.value),
      target: targetsOf(choices.value, selection.selected.value),
      movable: choices.value.filter(({ oneTap }) => oneTap === "always").map(({ from }) => from),
      lit: at?.place && task.value.name !== "place-aces" ? targetsOf(choices.value, at) : [],
      neighbour: task.value.name === "won" ? [] : neighboursPointedAt(table, state.value),
    };
  }

  function tap(at: Place): boolean {
    // Touching the cards takes the game back from the solver.
    table.autoplay.stop();
    const isFixedAce = !!setup.value.stage && at.place === 0 && table.outcome.value === "playing";
    if (isFixedAce) table.say(() => t().refusals["ace-is-fixed"], at);
    return isFixedAce;
  }

  return {
    ...createGuidance(table, task, help),
    marks,
    trayName: () => t().aces,
    trayPlaceName: () => t().toPlace,
    tap,
    // After a loss the review says all that a hint could.
    hint: () => (table.outcome.value === "playing" ? help.giveHint : null),
    solve: help.solve,
    loadStudy: help.loadStudy,
    Score: table.game.peek() === montana ? Score : undefined,
    Rule: RuleChip,
    offers,
    Offers: () => buttonsOf(offers()),
  };
}
