import { computed, signal } from "@preact/signals";
import { indexOf, type Place, placeAt, samePlace } from "../../cards/place.ts";
import { type Board, cellAt, TRAY } from "../../play/game.ts";
import { boardOf } from "../../play/games/rimpiattino.ts";
import { choicesAt } from "../../play/gesture.ts";
import { knownHeads, losingRings, withPencilled } from "../../rimpiattino/insight.ts";
import { chainFrom } from "../../rimpiattino/rings.ts";
import { isKing, WIDTH } from "../../rimpiattino/rules.ts";
import { hinted, message, selected, showsRings, traced } from "../state/attention.ts";
import { settings } from "../state/settings.ts";
import { board, choices, session, setup, state } from "../state/table.ts";

// What is drawn on top of the bare board: marks, chains and rings.

/** The place under the pointer, the keyboard's focus or a long press. */
export const peeked = signal<Place | null>(null);

/** The tableau's one stop for the Tab key. */
export const cursor = signal<Place>({ row: 1, place: 1 });

/** Lacune's drawings cannot be read at a phone's size. */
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

export const shownBoard = computed((): Board =>
  rings.value ? boardOf(rimpiattinoState.value!, true) : board.value,
);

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

export type Mark = "selected" | "target" | "movable" | "hinted" | "lit" | "refused" | "linked";

export function marksAt(at: Place): Mark[] {
  const isHere = (other: Place | null | undefined): boolean => !!other && samePlace(other, at);
  const leadsHere = (from: Place | null): boolean =>
    !!from && choicesAt(choices.value, from).some(({ other }) => isHere(other));
  const isOpenPlay = board.value.task === "fill-gap";
  const marks: Record<Mark, boolean> = {
    selected: isHere(selected.value),
    target: (settings.value.marks || board.value.trayHolds === "aces") && leadsHere(selected.value),
    movable: isOpenPlay && choices.value.some(({ from, oneTap }) => oneTap === "always" && isHere(from)),
    hinted: Array.isArray(hinted.value) && hinted.value.some(isHere),
    lit: isOpenPlay && at.place > 0 && peeked.value?.place !== 0 && leadsHere(peeked.value),
    refused: isHere(message.value?.refusedAt),
    linked: paths.value.some((path) => path.some(isHere)),
  };
  return (Object.keys(marks) as Mark[]).filter((mark) => marks[mark]);
}
