import { computed, effect } from "@preact/signals";
import { type Place, samePlace } from "../../cards/place.ts";
import { type Board, type Cell, cellAt, TRAY } from "../../engine/board.ts";
import { targetsOf } from "../../engine/gesture.ts";
import type { Marks } from "../../kit/view.ts";
import type { Selection } from "./selection.ts";
import type { SettingsState } from "./settings.ts";
import type { Shown } from "./viewer.ts";

export const spotId = ({ row, place }: Place): string => `spot-${row}-${place}`;

const looksSame = (a: Cell, b: Cell): boolean =>
  a.card === b.card &&
  a.look === b.look &&
  a.suit === b.suit &&
  a.name === b.name &&
  a.caption === b.caption &&
  String(a.wants) === String(b.wants);

export type Overlay = ReturnType<typeof createOverlay>;

/** What is drawn: the board, and on top of it the marks, the arrows and a tip. */
export function createOverlay(
  { settings, addToSetting }: SettingsState,
  { shown, selection }: { shown: Shown; selection: Selection },
) {
  const { selected, hinted, message } = selection;
  const { view } = shown;
  let last: Board | undefined;
  /** A cell that has not changed stays the same object, so that its place is not drawn again. */
  const board = computed((): Board => {
    const { rows, tray } = shown.board.value;
    function stable(cell: Cell): Cell {
      const known = last && cellAt(last, cell.at);
      return known && looksSame(known, cell) ? known : cell;
    }
    return (last = { rows: rows.map((row) => row.map(stable)), tray: tray.map(stable) });
  });

  const inHand = computed(() => selected.value ?? view.value.held?.() ?? null);

  /** A hint is not shown while the player holds a card that it does not speak of. */
  const hint = computed(() => {
    const held = inHand.value;
    return !held || hinted.value.some((at) => samePlace(at, held)) ? hinted.value : [];
  });

  const paths = computed(() => {
    const isOnRows = hint.value.length > 1 && hint.value.every(({ row }) => row !== TRAY);
    return isOnRows ? [hint.value] : (view.value.paths?.() ?? []);
  });

  /** The marks of each place that has any, by its id. */
  const marks = computed(() => {
    const refusedAt = message.value?.refusedAt;
    const held = inHand.value;
    const advised = hint.value.filter((at) => !held || !samePlace(at, held));
    // Once the hinted card is in hand, its other legal places would point away from the advice.
    const targets = held && advised.length > 0 ? advised : targetsOf(shown.choices.value, held);
    const places: Marks = {
      selected: selected.value ? [selected.value] : [],
      target: settings.value.marks ? targets : [],
      hinted: advised,
      refused: refusedAt ? [refusedAt] : [],
      linked: paths.value.flat(),
      ...view.value.marks?.(),
    };
    const byId = new Map<string, string>();
    for (const [mark, marked] of Object.entries(places)) {
      for (const id of new Set(marked.map(spotId))) byId.set(id, `${byId.get(id) ?? ""} ${mark}`);
    }
    return byId;
  });

  const tip = computed(() => {
    const due = view.value.tip?.();
    return due && !settings.value.tipsSeen.includes(due.id) ? due : null;
  });

  let onScreen: string | undefined;
  effect(() => {
    const passed = onScreen;
    onScreen = tip.value?.id;
    if (passed && passed !== onScreen) addToSetting("tipsSeen", passed);
  });

  return { board, inHand, paths, marks, tip };
}
