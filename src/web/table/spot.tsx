import { useComputed } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { samePlace } from "../../cards/place.ts";
import { type Cell, TRAY } from "../../play/game.ts";
import { Back, Face } from "../cards/face.tsx";
import { Sign } from "../cards/sign.tsx";
import { deck, setup } from "../state/table.ts";
import { pointerHandlers } from "./pointer.ts";
import { spotName } from "./spot-name.ts";
import { spotId } from "./spots.ts";
import { cursor, isCramped, marks, peeked, shownHeads, trayHolds } from "./view.ts";
import "./spot.css";

/** Always inert, so that opening a dialog, which makes the table inert, need not restyle every part of every card. */
function Content({ cell: { at, card, look, suit, wants = [] } }: { cell: Cell }): JSX.Element {
  const cards = deck.value;
  const size = at.row === TRAY ? "tray" : "tableau";
  const thumbnail = isCramped.value ? size : undefined;
  const compact = cards.name === "french" && isCramped.value;
  if (look === "sign") {
    const shown = shownHeads.value[at.row - 1];
    return (
      <span class={`medallion ${shown ? (suit ? "set" : "pencilled") : ""}`}>
        {shown && <Sign deck={cards} suit={shown} />}
      </span>
    );
  }
  return (
    <>
      <span class="slot" data-wants={wants.length} inert>
        {look === "dead" && <X />}
        {wants.map((wanted) => (
          <span key={wanted} class="ghost">
            <Face deck={cards} card={wanted} compact={compact || wants.length > 1} thumbnail={thumbnail} />
          </span>
        ))}
      </span>
      {(card || look === "down") && (
        <span key={card ?? look} class="card" inert>
          {card ? (
            <Face deck={cards} card={card} compact={compact} thumbnail={thumbnail} />
          ) : (
            <Back thumbnail={thumbnail} />
          )}
        </span>
      )}
    </>
  );
}

/** One place of the table. Its parent keeps it at the same place for as long as it lives. */
export function Spot({ cell }: { cell: Cell }): JSX.Element {
  const { at, look } = cell;
  // Computed, so that a mark elsewhere does not draw this place again.
  const ownMarks = useComputed(() => marks.value.get(spotId(at)) ?? "").value;
  const isCursor = useComputed(() => samePlace(cursor.value, at)).value;
  const common = {
    id: spotId(at),
    class: `spot ${look}${ownMarks}`,
    "aria-label": spotName(deck.value, trayHolds.value, cell, ownMarks.split(" ")),
    children: <Content cell={cell} />,
  };
  if (look === "sign" && setup.value.game !== "enigma") return <span role="img" {...common} />;
  if (at.row === TRAY && !cell.card) return <span class="spot" />;
  const isSelected = ownMarks.includes("selected");
  return (
    <button
      {...common}
      {...pointerHandlers(at)}
      aria-pressed={at.row === TRAY ? isSelected : isSelected || undefined}
      tabIndex={at.row === TRAY || isCursor ? 0 : -1}
      onFocus={({ currentTarget }) => {
        if (at.row !== TRAY) cursor.value = at;
        if (currentTarget.matches(":focus-visible")) peeked.value = at;
      }}
      onBlur={() => (peeked.value = null)}
    />
  );
}
