import { type ComponentChildren, createPortal, type JSX } from "preact";
import { type Deck, suitOf } from "../cards/card.ts";
import { suitName } from "../cards/names.ts";
import { type Cell, isSign } from "../engine/board.ts";
import { Sign } from "./cards/sign.tsx";
import { useTable } from "./context.ts";
import { valueOn } from "./cards/face.tsx";
import "./paper.css";

// Paper has a layout of its own, the same from any window: plain tables, in black on white.

/** Is printed in place of the page. Of several, the first is. */
export const Printout = ({ children }: { children: ComponentChildren }): JSX.Element =>
  createPortal(<div class="printout">{children}</div>, document.body);

function PaperCell({ deck, cell }: { deck: Deck; cell: Cell }): JSX.Element {
  const { i18n } = useTable();
  const suit = cell.card ? suitOf(cell.card) : cell.suit;
  return (
    <td class={`paper-${cell.card ? "card" : isSign(cell) ? "head" : cell.look === "down" ? "back" : "gap"}`}>
      {cell.card && <b>{valueOn(deck, cell.card)}</b>}
      {suit && <Sign deck={deck} suit={suit} />}
      {suit && suitName(deck, suit, i18n.language.value)}
    </td>
  );
}

export function PaperCards({ deck, rows }: { deck: Deck; rows: readonly (readonly Cell[])[] }): JSX.Element {
  return (
    <table class="paper-cards">
      {rows.length > 1 && (
        <tr>
          <td />
          {rows[0].map(({ at }) => (
            <th key={at.place}>{at.place || ""}</th>
          ))}
        </tr>
      )}
      {rows.map((cells, row) => (
        <tr key={row}>
          {rows.length > 1 && <th>{row + 1}</th>}
          {cells.map((cell) => (
            <PaperCell key={cell.at.place} deck={deck} cell={cell} />
          ))}
        </tr>
      ))}
    </table>
  );
}
