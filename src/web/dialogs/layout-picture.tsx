import type { JSX } from "preact";
import { rankOf, suitOf } from "../../cards/card.ts";
import { type Cell, cellsOf, TRAY } from "../../play/game.ts";
import { begin, gameOf, stateOf } from "../../play/session.ts";
import { deckOf, type GameId, isGaps, numberedSetup, withOptions } from "../../play/setup.ts";

const NEAPOLITAN_INKS = { B: "#1f5c3a", C: "#cf2a27", D: "#d9a400", S: "#2c4f9e", H: "" };

/** A game's table in miniature, drawn from a real deal. */
export function LayoutPicture({ game }: { game: GameId }): JSX.Element {
  const deck = deckOf(game);
  const session = begin(
    withOptions(numberedSetup(game, 1), { suits: isGaps(game) ? deck.suits.join("") : null }),
  );
  const board = gameOf(session).board(stateOf(session));
  const left = (140 - board.rows[0].length * 10) / 2 - (isGaps(game) ? 0 : 5);
  const top = isGaps(game) ? 11 : 1;

  function miniature({ at, card, look }: Cell): JSX.Element | null {
    if (look === "sign") return null;
    const [x, y] =
      at.row === TRAY ? [40 + at.place * 10, 64] : [left + at.place * 10, top + (at.row - 1) * 15];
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
