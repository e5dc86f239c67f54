import { computed, signal } from "@preact/signals";
import { indexOf, type Place, placeAt } from "../../cards/place.ts";
import { type Board, type Cell, cellAt, TRAY } from "../../play/game.ts";
import { boardOf } from "../../play/games/rimpiattino.ts";
import { choicesAt } from "../../play/gesture.ts";
import { knownHeads, losingRings, withPencilled } from "../../games/rimpiattino/insight.ts";
import { chainFrom } from "../../games/rimpiattino/rings.ts";
import { isKing, WIDTH } from "../../games/rimpiattino/rules.ts";
import { hinted, message, selected, showsRings, traced } from "../state/attention.ts";
import { settings } from "../state/settings.ts";
import { board, choices, session, setup, state } from "../state/table.ts";
import { spotId } from "./spots.ts";

// What is drawn on top of the bare board: marks, chains and rings.

/** The place under the pointer, the keyboard's focus or a long press. */
export const peeked = signal<Place | null>(null);

/** The tableau's one stop for the Tab key. */
export const cursor = signal<Place>({ row: 1, place: 1 });

/** The tableau's cards are under 44 px wide, too small for Lacune's drawings to be read. */
export const isCramped = signal(true);

const rimpiattinoState = computed(() => ("reserve" in state.value ? state.value : null));

export const rings = computed(() =>
  showsRings.value && rimpiattinoState.value ? losingRings(rimpiattinoState.value) : null,
);

export const shownHeads = computed(
  () =>
    rings.value?.heads ??
    (rimpiattinoState.value
      ? knownHeads(withPencilled(state.value.heads, session.value.pencilled))
      : state.value.heads),
);

/** A cell that has not changed stays the same object, so that its place is not drawn again. */
const lastCells = new Map<string, Cell>();

function stable(cell: Cell): Cell {
  const last = lastCells.get(spotId(cell.at));
  if (
    last &&
    last.card === cell.card &&
    last.look === cell.look &&
    last.suit === cell.suit &&
    String(last.wants) === String(cell.wants)
  )
    return last;
  lastCells.set(spotId(cell.at), cell);
  return cell;
}

export const shownBoard = computed((): Board => {
  const shown = rings.value ? boardOf(rimpiattinoState.value!, true) : board.value;
  return { ...shown, rows: shown.rows.map((row) => row.map(stable)), tray: shown.tray.map(stable) };
});

export const trayHolds = computed(() => board.value.trayHolds);

/** Enigma: where the chosen card leads, under the suits that the rows show. */
export const chain = computed(() => {
  const from = traced.value ?? selected.value;
  const position = rimpiattinoState.value;
  if (!from || !position || setup.value.game !== "enigma" || rings.value) return null;
  const card = cellAt(board.value, from)!.card!;
  const homes = chainFrom(position.tableau, shownHeads.value, card);
  const last = homes.length > 0 ? position.tableau[homes[homes.length - 1]] : card;
  const end = isKing(last) ? "king" : homes.length > 0 && last === card ? "ring" : "open";
  return {
    indexes: from.row === TRAY ? homes : [indexOf(from, WIDTH), ...homes],
    length: homes.length,
    end,
  } as const;
});

/** Each path joins places of the tableau with arrows. */
export const paths = computed((): Place[][] => {
  if (Array.isArray(hinted.value) && hinted.value.every(({ row }) => row !== TRAY)) return [hinted.value];
  const closed = rings.value?.rings.map((ring) => [...ring, ring[0]]);
  return (closed ?? (chain.value ? [chain.value.indexes] : [])).map((path) =>
    path.map((index) => placeAt(index, WIDTH)),
  );
});

type Mark = "selected" | "target" | "movable" | "hinted" | "lit" | "refused" | "linked";

/** The marks of each place that has any, by its id. */
export const marks = computed(() => {
  const leadsFrom = (from: Place | null): Place[] =>
    from ? choicesAt(choices.value, from).map(({ other }) => other) : [];
  const isOpenPlay = board.value.task === "fill-gap";
  const places: Record<Mark, readonly (Place | null | undefined)[]> = {
    selected: [selected.value],
    target: settings.value.marks || trayHolds.value === "aces" ? leadsFrom(selected.value) : [],
    movable: isOpenPlay
      ? choices.value.filter(({ oneTap }) => oneTap === "always").map(({ from }) => from)
      : [],
    hinted: Array.isArray(hinted.value) ? hinted.value : [],
    lit: isOpenPlay && peeked.value?.place !== 0 ? leadsFrom(peeked.value) : [],
    refused: [message.value?.refusedAt],
    linked: paths.value.flat(),
  };
  const byId = new Map<string, string>();
  for (const [mark, marked] of Object.entries(places)) {
    for (const id of new Set(marked.flatMap((at) => (at ? spotId(at) : []))))
      byId.set(id, `${byId.get(id) ?? ""} ${mark}`);
  }
  return byId;
});
