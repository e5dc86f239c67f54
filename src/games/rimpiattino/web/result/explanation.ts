import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import { type Place, placeAt, ROWS } from "../../../../cards/place.ts";
import type { Board, Cell } from "../../../../engine/board.ts";
import type { Marks } from "../../../../kit/view.ts";
import type { Ring } from "../../rings.ts";
import { ringsOfLoss } from "../../ruled-out.ts";
import { WIDTH } from "../../rules.ts";
import { type RimpiattinoTable, theCard } from "../reserve-play.ts";
import { RESULT_TEXTS } from "./texts/index.ts";

/** The first cards of a ring each wait for a press. In a long ring the rest follow by themselves. */
const MANUAL_STEPS = 3;
const PAUSE = 450;

/** Shows where card number `card` of the ring belongs. The step after its last card sums the ring up. */
interface Step {
  readonly ring: Ring;
  readonly card: number;
}

/** Why a game was lost: one ring at a time, card by card. `position` is null while it is not being told. */
export function createExplanation(table: RimpiattinoTable, position: Signal<number | null>) {
  const { state, setup } = table;
  const rings = computed(() => ringsOfLoss(setup.value.layout, state.value.heads));
  const steps = computed(() =>
    rings.value.flatMap((ring) =>
      [...ring.indexes.keys(), ring.indexes.length].map((card) => ({ ring, card })),
    ),
  );
  const step: ReadonlySignal<Step | null> = computed(() =>
    position.value === null ? null : steps.value[position.value],
  );

  const isSummary = ({ ring, card }: Step): boolean => card === ring.indexes.length;
  const isAutomatic = ({ ring, card }: Step): boolean =>
    ring.indexes.length > MANUAL_STEPS + 2 && card >= MANUAL_STEPS && card < ring.indexes.length - 1;
  const placesOf = ({ ring: { indexes }, card }: Step): Place[] =>
    [...indexes, indexes[0]].slice(0, card + 2).map((index) => placeAt(index, WIDTH));

  function words(shown: Step): string {
    const t = table.i18n.textsOf(RESULT_TEXTS).explanation;
    const { ring, card } = shown;
    const { length } = ring.indexes;
    const the = (at: number): string => theCard(table, setup.value.layout[ring.indexes[at % length]]);
    if (isSummary(shown)) return t.summary(length, ring.heads);
    if (isAutomatic(shown)) return t.andSoOn;
    if (card === length - 1) return t.closes(the(card), the(0));
    if (card > 0) return t.goesOn(the(card), the(card + 1));
    const opening = t.opens(the(0), the(1));
    const number = rings.value.indexOf(ring) + 1;
    return number > 1 ? `${t.another(number, rings.value.length)} ${opening}` : opening;
  }

  /** Turns the cards told so far, and pencils on a free row the suit that the ring supposes there. */
  function boardAt(shown: Step): Board {
    const { rows, tray } = table.board.value;
    const told = shown.ring.indexes.slice(0, shown.card + 2);
    function turned(cell: Cell): Cell {
      const { row, place } = cell.at;
      const suit = shown.ring.heads[row - 1];
      if (place === 0) return cell.suit || !suit ? cell : { ...cell, look: "pencilled", suit };
      const index = (row - 1) * WIDTH + place - 1;
      if (told.includes(index)) return { ...cell, card: state.value.tableau[index], look: "unplaced" };
      return cell.look === "wrong" ? { ...cell, look: "unplaced" } : cell;
    }
    return { rows: rows.map((row) => row.map(turned)), tray };
  }

  function next(): void {
    const later = steps.value.findIndex(
      (other, index) => index > (position.value ?? -1) && !isAutomatic(other),
    );
    const isAutomaticNext = !!step.value && !isAutomatic(step.value) && later > position.value! + 1;
    position.value = isAutomaticNext ? position.value! + 1 : later < 0 ? null : later;
  }

  return {
    next,
    stop: (): void => void (position.value = null),
    progress: computed(
      () =>
        step.value && {
          ring: rings.value.indexOf(step.value.ring) + 1,
          rings: rings.value.length,
          isSummary: isSummary(step.value),
        },
    ),
    /** An effect: it takes the steps that do not wait for the player. */
    advanceByItself: (): (() => void) | undefined =>
      step.value && isAutomatic(step.value) ? table.clock.after(PAUSE, () => position.value!++) : undefined,
    guidance: (): string | null => step.value && words(step.value),
    board: (): Board | null => step.value && boardAt(step.value),
    marks(): Marks {
      if (!step.value) return {};
      const { heads } = step.value.ring;
      const rows = isSummary(step.value) ? ROWS.filter((row) => heads[row - 1]) : [];
      return { linked: [...placesOf(step.value), ...rows.map((row) => ({ row, place: 0 }))] };
    },
    /** A short ring keeps all its arrows. A longer one shows only the latest, or they would be a tangle. */
    paths(): Place[][] {
      if (!step.value) return [];
      const places = placesOf(step.value);
      if (step.value.ring.indexes.length <= MANUAL_STEPS) return [places];
      return isSummary(step.value) ? [] : [places.slice(-2)];
    },
  };
}
