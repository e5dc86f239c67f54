import type { Deck } from "../../cards/card.ts";
import { cardName, suitName } from "../../cards/notation/names.ts";
import { type Board, type Cell, TRAY } from "../../play/game.ts";
import { knownHeads } from "../../games/rimpiattino/insight.ts";
import { language } from "../state/settings.ts";
import { state } from "../state/table.ts";
import { texts } from "../texts/index.ts";
import { rings, shownHeads } from "./view.ts";

function where({ at, look }: Cell, trayHolds: Board["trayHolds"]): string {
  const { names } = texts.value;
  if (at.row === TRAY) return trayHolds === "aces" ? names.toPlace : `${names.reserve} ${at.place}`;
  if (at.place > 0) return names.place(at);
  return look === "sign" ? names.suit(at.row) : names.ace(at.row);
}

function what(deck: Deck, { at, card, look }: Cell): string {
  const { names } = texts.value;
  if (card) return cardName(deck, card, language.value);
  if (look !== "sign") return look === "down" ? names.down : names.empty;
  const shown = shownHeads.value[at.row - 1];
  return shown
    ? suitName(deck, shown, language.value) +
        (knownHeads(state.value.heads)[at.row - 1] || rings.value ? "" : `, ${names.pencilled}`)
    : names.free;
}

/** "Fila 2, posto 6: vuoto, serve il sette di coppe". All that a mark shows is also said. */
export function spotName(
  deck: Deck,
  trayHolds: Board["trayHolds"],
  cell: Cell,
  marks: readonly string[],
): string {
  const t = texts.value;
  const details: Partial<Record<string, string>> = { ...t.names.looks, ...t.names.marks };
  const parts = [
    what(deck, cell),
    cell.wants?.length && t.names.wants(cell.wants.map((card) => t.theCard(deck, card))),
    ...[cell.look, ...marks].map((name) => details[name]),
  ];
  return `${where(cell, trayHolds)}: ${parts.filter(Boolean).join(", ")}`;
}
