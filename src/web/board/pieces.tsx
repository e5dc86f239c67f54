import { X } from "lucide-preact";
import { type ComponentChildren, type JSX, render } from "preact";
import { type Card, cardsOf, type Deck } from "../../cards/card.ts";
import { type Cell, isSign, TRAY } from "../../engine/board.ts";
import type { Game } from "../../engine/game.ts";
import { Sign } from "../../kit/cards/sign.tsx";
import { type Page, PageProvider } from "../parts/page.tsx";
import { Back, Face } from "../../kit/cards/face.tsx";
import type { BoardState } from "./state.ts";

// A piece is what lies on a place: a card, a gap or a sign. Drawing one, and above all giving it its picture, is too
// slow for a move on an old phone. So each is drawn once, and then only carried from place to place.

/** Pieces are drawn ahead this many at a time, with this many milliseconds in between. */
const [BATCH, PACE] = [10, 80];

/** Cells of one kind show the same piece. */
export function kindOf(cell: Cell): string {
  const { at, card, look, suit, wants } = cell;
  return `${at.row === TRAY} ${card ?? `${look} ${isSign(cell) ? suit : wants}`}`;
}

function classOf(cell: Cell): string {
  const { card, look, suit } = cell;
  if (isSign(cell)) return `medallion ${suit ? (look === "sign" ? "set" : "pencilled") : ""}`;
  return card || look === "down" ? "card" : "slot";
}

export type Pieces = ReturnType<typeof createPieces>;

export function createPieces(page: Page, boardState: BoardState) {
  const { isUpright, clock } = page.app;
  const made = new Map<string, HTMLElement[]>();

  function Content({ deck, cell }: { deck: Deck; cell: Cell }): ComponentChildren {
    const { at, card, look, suit, wants = [] } = cell;
    const ofTableau = boardState.thumbnail.value;
    const isInTray = at.row === TRAY;
    const thumbnail = ofTableau && {
      size: isInTray ? "large" : ofTableau,
      isLying: !isInTray && isUpright.value,
    };
    const compact =
      wants.length > 1 || (deck.name === "french" && (ofTableau === "small" || isUpright.value));
    const face = (shown: Card): JSX.Element => (
      <Face deck={deck} card={shown} compact={compact} thumbnail={thumbnail} />
    );
    if (isSign(cell)) return suit && <Sign deck={deck} suit={suit} />;
    if (card) return face(card);
    if (look === "down") return <Back deck={deck} thumbnail={thumbnail} />;
    if (look === "dead") return <X />;
    return (wants.length > 2 ? [wants[0]] : wants).map((wanted) => <span class="ghost">{face(wanted)}</span>);
  }

  function draw(deck: Deck, cell: Cell): HTMLElement {
    const piece = document.createElement("span");
    piece.className = classOf(cell);
    if (cell.wants) piece.dataset.wants = String(cell.wants.length);
    piece.setAttribute("aria-hidden", "true");
    render(
      <PageProvider page={page}>
        <Content deck={deck} cell={cell} />
      </PageProvider>,
      piece,
    );
    return piece;
  }

  function likeOf(deck: Deck, cell: Cell): HTMLElement[] {
    const key = deck.name + kindOf(cell);
    if (!made.has(key)) made.set(key, [draw(deck, cell)]);
    return made.get(key)!;
  }

  return {
    /** One that lies on no place, and so has no id. */
    take(deck: Deck, cell: Cell): HTMLElement {
      const pieces = likeOf(deck, cell);
      return (
        pieces.find(({ id, isConnected }) => !id || !isConnected) ?? pieces[pieces.push(draw(deck, cell)) - 1]
      );
    },
    /** Every card, on the rows and as wanted by a gap or in the tray. Returns the function that calls it off. */
    drawAhead({ deck, hasGaps }: Game): () => void {
      const at = { row: 1, place: 1 };
      const cells = cardsOf(deck).map((card): Cell => ({ at, card, look: "plain" }));
      const others = cells.map(({ card }): Cell =>
        hasGaps
          ? { at, card: null, look: "gap", wants: [card!] }
          : { at: { row: TRAY, place: 1 }, card, look: "plain" },
      );
      const cancels = [...cells, ...others].map((cell, i) =>
        clock.after(Math.ceil((i + 1) / BATCH) * PACE, () => likeOf(deck, cell)),
      );
      return () => cancels.forEach((cancel) => cancel());
    },
  };
}
