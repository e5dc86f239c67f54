import { useComputed } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { cardName, suitName } from "../../cards/notation/names.ts";
import { samePlace } from "../../cards/place.ts";
import { type Cell, isSign, TRAY } from "../../engine/board.ts";
import { Sign } from "../cards/sign.tsx";
import { useTable } from "../parts/context.ts";
import { Back, Face } from "../parts/face.tsx";
import { spotId } from "../state/overlay.ts";
import type { Table } from "../state/table.ts";
import { isKeyboardInUse } from "./keyboard.ts";
import { useCloth } from "./cloth.ts";
import { pointerHandlers } from "./pointer.ts";
import "./spot.css";

function where({ texts, view }: Table, cell: Cell): string {
  const { at } = cell;
  const { names } = texts.value;
  if (at.row === TRAY) return view.value.trayPlaceName(at.place);
  if (at.place > 0) return names.place(at);
  return isSign(cell) ? names.suit(at.row) : names.ace(at.row);
}

function what({ texts, game }: Table, cell: Cell): string {
  const { names, language } = texts.value;
  const { card, look, suit } = cell;
  if (card) return cardName(game.value.deck, card, language);
  if (!isSign(cell)) return look === "down" ? names.down : names.empty;
  if (!suit) return names.free;
  return suitName(game.value.deck, suit, language) + (look === "pencilled" ? `, ${names.pencilled}` : "");
}

/** "Fila 2, posto 6: vuoto, serve il sette di coppe". All that a mark shows is also said. */
function spotName(table: Table, cell: Cell, marks: readonly string[]): string {
  const t = table.texts.value;
  const details: Partial<Record<string, string>> = { ...t.names.looks, ...t.names.marks };
  const parts = [
    what(table, cell),
    cell.wants?.length && t.names.wants(cell.wants.map((card) => t.theCard(table.game.value.deck, card))),
    ...[cell.look, ...marks].map((name) => details[name]),
  ];
  return `${where(table, cell)}: ${parts.filter(Boolean).join(", ")}`;
}

/** Always inert, so that opening a dialog, which makes the table inert, need not restyle every part of every card. */
function Content({ cell }: { cell: Cell }): JSX.Element {
  const { at, card, look, suit, wants = [] } = cell;
  const { game, isUpright } = useTable();
  const { deck } = game.value;
  const ofTableau = useCloth().thumbnail.value;
  const thumbnail = ofTableau && at.row === TRAY ? "large" : ofTableau;
  const compact = deck.name === "french" && (ofTableau === "small" || isUpright.value);
  if (isSign(cell)) {
    return (
      <span class={`medallion ${suit ? (look === "sign" ? "set" : "pencilled") : ""}`}>
        {suit && <Sign deck={deck} suit={suit} />}
      </span>
    );
  }
  return (
    <>
      {!card && look !== "down" && (
        <span class="slot" data-wants={wants.length} inert>
          {look === "dead" && <X />}
          {(wants.length > 2 ? [wants[0]] : wants).map((wanted) => (
            <span key={wanted} class="ghost">
              <Face deck={deck} card={wanted} compact={compact || wants.length > 1} thumbnail={thumbnail} />
            </span>
          ))}
        </span>
      )}
      {(card || look === "down") && (
        <span class="card" inert>
          {card ? (
            <Face deck={deck} card={card} compact={compact} thumbnail={thumbnail} />
          ) : (
            <Back deck={deck} thumbnail={thumbnail} />
          )}
        </span>
      )}
    </>
  );
}

/** One place of the table. Its parent keeps it at the same place for as long as it lives. */
export function Spot({ cell }: { cell: Cell }): JSX.Element {
  const table = useTable();
  const cloth = useCloth();
  const { at, look } = cell;
  // Computed, so that a mark elsewhere does not draw this place again.
  const ownMarks = useComputed(() => table.marks.value.get(spotId(at)) ?? "").value;
  const isCursor = useComputed(() => samePlace(cloth.cursor.value, at)).value;
  const common = {
    id: spotId(at),
    class: `spot ${isSign(cell) ? "sign" : look}${ownMarks}`,
    "aria-label": spotName(table, cell, ownMarks.split(" ")),
    children: <Content cell={cell} />,
  };
  if (look === "sign") return <span role="img" {...common} />;
  if (at.row === TRAY && !cell.card) return <span class="spot" />;
  const isSelected = ownMarks.includes("selected");
  return (
    <button
      {...common}
      {...pointerHandlers(table, cloth, at)}
      aria-pressed={at.row === TRAY ? isSelected : isSelected || undefined}
      tabIndex={at.row === TRAY || isCursor ? 0 : -1}
      onFocus={() => {
        if (at.row !== TRAY) cloth.cursor.value = at;
        if (isKeyboardInUse()) table.peeked.value = at;
      }}
      onBlur={() => (table.peeked.value = null)}
    />
  );
}
