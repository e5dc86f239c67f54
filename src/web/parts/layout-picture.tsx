import type { JSX } from "preact";
import { rankOf, suitOf } from "../../cards/card.ts";
import { type Board, type Cell, cellsOf, firstPlace, isSign, TRAY } from "../../engine/board.ts";
import type { Game } from "../../engine/game.ts";

const NEAPOLITAN_INKS = { B: "#1f5c3a", C: "#cf2a27", D: "#d9a400", S: "#2c4f9e", H: "" };

/** A real deal, before its first move. */
export const sampleBoard = (game: Game): Board =>
  game.board(game.start(game.deal(1), { ...game.defaults, suits: game.deck.suits.join("") }));

/** A game's table in miniature. */
export function LayoutPicture({ game }: { game: Game }): JSX.Element {
  const { deck } = game;
  const board = sampleBoard(game);
  const left = (140 - board.rows[0].length * 10) / 2 - (isSign(board.rows[0][0]) ? 5 : 0);
  const top = board.tray.length > 0 ? 1 : 11;

  function miniature(cell: Cell): JSX.Element | null {
    const { at, card, look } = cell;
    if (isSign(cell)) return null;
    const [x, y] =
      at.row === TRAY
        ? [40 + at.place * 10, 64]
        : [left + (at.place - firstPlace(board)) * 10, top + (at.row - 1) * 15];
    const suit = card && suitOf(card);
    const ink =
      suit &&
      (deck.name === "neapolitan" ? NEAPOLITAN_INKS[suit] : "DH".includes(suit) ? "#cf2a27" : "#221c19");
    return (
      <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
        <rect width="9" height="14" rx="1" fill={card || look === "down" ? "#fbf6e9" : "#0004"} />
        {look === "down" && <rect x="0.8" y="0.8" width="7.4" height="12.4" fill="#a8322d" />}
        {ink && <circle cx="4.5" cy="7" r={1.6 + rankOf(card) / 9} fill={ink} />}
      </g>
    );
  }

  return (
    <svg class="layout-picture" viewBox="0 0 140 80" aria-hidden="true">
      {cellsOf(board).map(miniature)}
    </svg>
  );
}
