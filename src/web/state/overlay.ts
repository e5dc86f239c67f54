import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { type Place } from "../../cards/place.ts";
import { type Board, type Cell, cellAt, TRAY } from "../../engine/board.ts";
import { choicesAt } from "../../engine/gesture.ts";
import type { Attention } from "./attention.ts";
import type { Play } from "./play.ts";
import type { Preferences } from "./preferences.ts";
import type { GameView, Marks } from "../../kit/view.ts";

export const spotId = ({ row, place }: Place): string => `spot-${row}-${place}`;

const looksSame = (a: Cell, b: Cell): boolean =>
  a.card === b.card && a.look === b.look && a.suit === b.suit && String(a.wants) === String(b.wants);

export type Overlay = ReturnType<typeof createOverlay>;

/** What is drawn: the board, and on top of it the marks, the arrows and a lesson. */
export function createOverlay(
  { selected, hinted, message }: Attention,
  { settings, addToSetting }: Preferences,
  { board, choices }: Play,
  view: ReadonlySignal<GameView>,
) {
  let last: Board | undefined;
  /** A cell that has not changed stays the same object, so that its place is not drawn again. */
  const shownBoard = computed((): Board => {
    const { rows, tray } = view.value.board?.() ?? board.value;
    function stable(cell: Cell): Cell {
      const known = last && cellAt(last, cell.at);
      return known && looksSame(known, cell) ? known : cell;
    }
    return (last = { rows: rows.map((row) => row.map(stable)), tray: tray.map(stable) });
  });

  const leadsFrom = (from: Place | null): Place[] =>
    from ? choicesAt(choices.value, from).map(({ other }) => other) : [];

  const paths = computed(() => {
    const isOnRows = hinted.value.length > 1 && hinted.value.every(({ row }) => row !== TRAY);
    return isOnRows ? [hinted.value] : (view.value.paths?.() ?? []);
  });

  /** The marks of each place that has any, by its id. */
  const marks = computed(() => {
    const refusedAt = message.value?.refusedAt;
    const places: Marks = {
      selected: selected.value ? [selected.value] : [],
      target: settings.value.marks ? leadsFrom(selected.value) : [],
      hinted: hinted.value,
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

  const lesson = computed(() => {
    const due = view.value.lesson?.();
    return due && !settings.value.lessonsSeen.includes(due.id) ? due : null;
  });

  let shown: string | undefined;
  effect(() => {
    const passed = shown;
    shown = lesson.value?.id;
    if (passed && passed !== shown) addToSetting("lessonsSeen", passed);
  });

  return { shownBoard, leadsFrom, paths, marks, lesson };
}
