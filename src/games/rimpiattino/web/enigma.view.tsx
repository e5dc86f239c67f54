import { computed } from "@preact/signals";
import { ArrowRight, CheckCheck, Eraser } from "lucide-preact";
import type { JSX } from "preact";
import { type Place, placeAt, ROWS } from "../../../cards/place.ts";
import { type Board, TRAY } from "../../../engine/board.ts";
import { cardMovesOf } from "../../../engine/session.ts";
import { Button } from "../../../kit/button.tsx";
import type { Table } from "../../../kit/table.ts";
import type { GameView, Marks, Scope } from "../../../kit/view.ts";
import { erasures, nextSuitNote } from "../enigma/notes.ts";
import { WIDTH } from "../rules.ts";
import { makeBatch, stepLength } from "./enigma/batches.ts";
import { Grid } from "./enigma/grid.tsx";
import { tutorialStep, isOffTarget } from "./enigma/tutorial.ts";
import { createReasoning, type EnigmaTable } from "./enigma/reasoning.ts";
import { ENIGMA_TEXTS } from "./enigma/texts/index.ts";
import { guidanceOf } from "./enigma/guidance.ts";
import { reservePlay } from "./reserve-play.ts";
import { TABLE_TEXTS } from "./texts/index.ts";
import "./table.css";

export const prepare = (table: Table): Promise<unknown> => table.i18n.loadTexts(TABLE_TEXTS, ENIGMA_TEXTS);

/** More arrows would be a tangle, so a longer chain has them only at its two ends. */
const MOST_ARROWS = 5;

const placesOf = (indexes: readonly number[]): Place[] => indexes.map((index) => placeAt(index, WIDTH));

export default function createView(table: EnigmaTable, scope: Scope): GameView {
  const { state, selection, outcome, say } = table;
  const cards = reservePlay(table);
  const reasoning = createReasoning(table, scope);
  const { trace, ring, feedback, supposed, isSolving } = reasoning;
  const t = computed(() => table.i18n.textsOf(ENIGMA_TEXTS));
  const step = computed(() => tutorialStep(table, reasoning));

  const path = computed(() => {
    if (!ring.value) return placesOf(trace.value?.indexes ?? []);
    return placesOf([...ring.value.indexes, ring.value.indexes[0]]);
  });

  /** A tap in the rows follows a card's chain or notes a suit, unless it plays the reserve card in hand. */
  function tap(at: Place): boolean {
    if (outcome.value !== "playing" || at.row === TRAY || (selection.selected.value && at.place > 0))
      return false;
    if (isOffTarget(step.value, at)) return true;
    if (at.place > 0) {
      reasoning.follow(at);
      return true;
    }
    const note = nextSuitNote(state.value, at.row);
    if (note) table.makeMoves(note);
    else say(() => t.value.grid.noSuit(at.row));
    return true;
  }

  function board(): Board {
    const { rows, tray } = table.board.value;
    const shown = reasoning.heads.value;
    return {
      rows: rows.map(([head, ...places], row) => [
        head.look === "pencilled" ? { ...head, suit: shown[row] } : head,
        ...places,
      ]),
      tray,
    };
  }

  function marks(): Marks {
    const forks = trace.value?.end === "open" ? placesOf(trace.value.forks) : [];
    const heads = ROWS.filter((row) => ring.value?.heads[row - 1]).map((row) => ({ row, place: 0 }));
    const isFollowing = trace.value && !ring.value && !selection.selected.value;
    return {
      linked: [...path.value, ...forks, ...heads],
      ...(isFollowing && { selected: path.value.slice(-1) }),
      ...(step.value?.place && { hinted: [step.value.place] }),
    };
  }

  /** The rings found stay known: their red signs are facts about the cards. */
  function clearGrid(): void {
    makeBatch(table, erasures(state.value));
    selection.clear();
    say(() => (reasoning.found.value.length > 0 ? t.value.grid.clearedButSigns : t.value.grid.cleared));
  }

  /** The guided puzzle starts from its first step. Elsewhere, with no card to put back, the grid is cleared. */
  function restart(): boolean {
    const { stage, options } = table.setup.value;
    if (stage) table.navigation.startAfresh();
    else if (options.suits || cardMovesOf(table.session.value).length > 0) return false;
    else clearGrid();
    return true;
  }

  function Offers(): JSX.Element | null {
    const { buttons } = t.value;
    if (outcome.value === "won" && table.setup.value.stage)
      return (
        <Button
          class="primary"
          icon={ArrowRight}
          label={buttons.goOn}
          onClick={() => table.navigation.openGame(table.game.value)}
        />
      );
    if (!isSolving.value) return null;
    const isReady = !supposed.value.includes(null);
    return (
      <>
        {erasures(state.value).length > 0 && (
          <Button icon={Eraser} label={buttons.clear} onClick={clearGrid} />
        )}
        <Button
          class={isReady && !reasoning.knownRing.value ? "primary" : ""}
          icon={CheckCheck}
          label={buttons.verify}
          onClick={isReady ? reasoning.verify : () => say(() => t.value.notReady)}
        />
      </>
    );
  }

  function Panel(): JSX.Element | null {
    if (outcome.value === "won") return null;
    const pointed = feedback.value?.kind === "wrong-cross" ? feedback.value.cell : step.value?.cell;
    return <Grid reasoning={reasoning} pointed={pointed} />;
  }

  return {
    ...cards,
    guidance() {
      if (step.value) return t.value.tutorial[step.value.name];
      return selection.selected.value ? cards.guidance() : guidanceOf(table, reasoning);
    },
    lastMove: () => (trace.value || feedback.value ? "" : cards.lastMove!()),
    tap,
    restart,
    stepLength: (direction) => stepLength(table, direction),
    board,
    marks,
    paths() {
      const places = path.value;
      if (places.length > MOST_ARROWS + 1) return [places.slice(0, 2), places.slice(-2)];
      return places.length > 1 ? [places] : [];
    },
    mood: () => (ring.value || (trace.value && !selection.selected.value) ? "focus" : ""),
    hint: () => (isSolving.value ? reasoning.hint : null),
    Panel,
    Offers,
  };
}
