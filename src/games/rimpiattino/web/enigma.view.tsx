import { computed } from "@preact/signals";
import { indexOf, type Place, placeAt, samePlace } from "../../../cards/place.ts";
import { cellAt, TRAY } from "../../../engine/board.ts";
import type { Table } from "../../../web/state/table.ts";
import type { GameView, Scope } from "../../../web/state/view.ts";
import { type EnigmaMove, type EnigmaState, supposedHeads } from "../enigma.ts";
import { pencilNext } from "../insight.ts";
import { chainFrom } from "../rings.ts";
import { isKing, type RimpiattinoMove, WIDTH } from "../rules.ts";
import createCardView from "./rimpiattino.view.tsx";
import { TABLE_TEXTS } from "./texts/index.ts";

export { prepare } from "./rimpiattino.view.tsx";

export default function createView(table: Table<EnigmaState, EnigmaMove>, scope: Scope): GameView {
  const { state, board, selected, outcome } = table;
  const cards = createCardView(table as Table<EnigmaState, RimpiattinoMove>, scope, true);
  const traced = scope.passing<Place | null>(null);

  /** Where the chosen card leads, under the suits that the rows show. */
  const chain = computed(() => {
    const from = selected.value ?? traced.value;
    if (!from) return null;
    const { tableau } = state.value;
    const card = cellAt(board.value, from)!.card!;
    const homes = chainFrom(tableau, supposedHeads(state.value), card);
    const last = homes.length > 0 ? tableau[homes[homes.length - 1]] : card;
    const end = isKing(last) ? "king" : homes.length > 0 && last === card ? "ring" : "open";
    return {
      indexes: from.row === TRAY ? homes : [indexOf(from, WIDTH), ...homes],
      length: homes.length,
      end,
    } as const;
  });

  function pencil(row: number): void {
    const { heads, chosen } = state.value;
    const [before, suit] = [chosen[row - 1], pencilNext(heads, chosen, row)[row - 1]];
    if (suit) table.makeMoves({ mark: "chosen", suit, row });
    else if (before) table.makeMoves({ mark: "open", suit: before, row });
  }

  /** A tap can also be a way to think: on a free head it pencils a suit, on a card it shows the chain. */
  function tap(at: Place): boolean {
    if (outcome.value !== "playing" || at.row === TRAY) return false;
    if (at.place === 0) pencil(at.row);
    else if (selected.value || cellAt(board.value, at)?.look !== "unplaced") return false;
    else {
      table.message.value = null;
      traced.value = traced.value && samePlace(traced.value, at) ? null : at;
    }
    return true;
  }

  return {
    ...cards,
    tap,
    lesson: () => (traced.value ? null : cards.lesson!()),
    guidance: () =>
      chain.value && !selected.value
        ? table.textsOf(TABLE_TEXTS).chains[chain.value.end](chain.value.length)
        : cards.guidance(),
    paths: () => (chain.value ? [chain.value.indexes.map((index) => placeAt(index, WIDTH))] : cards.paths!()),
  };
}
