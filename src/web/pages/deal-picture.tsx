import type { JSX } from "preact";
import { type Cell, cellsOf, hasSigns, isSign } from "../../engine/board.ts";
import type { Game } from "../../engine/game.ts";
import { Back, Face } from "../../kit/cards/face.tsx";
import { sampleBoard } from "../parts/layout-picture.tsx";

/** Each drawing is one more file in the offline copy, so a table of more cards than this shows simplified faces. */
const MOST_DRAWINGS = 8;

export function DealPicture({ game, caption }: { game: Game; caption: string }): JSX.Element {
  const { deck } = game;
  const board = sampleBoard(game);
  const compact = cellsOf(board).filter(({ card }) => card).length > MOST_DRAWINGS;
  const places = board.rows[0].filter((cell) => !isSign(cell));

  const picture = ({ at, card, look }: Cell): JSX.Element => (
    <span key={`${at.row} ${at.place}`} class={card || look === "down" ? "lying" : "lying vacant"}>
      {card ? <Face deck={deck} card={card} compact={compact} /> : look === "down" && <Back deck={deck} />}
    </span>
  );

  return (
    <figure class="deal-picture" style={{ "--across": places.length }}>
      <div class="rows" aria-hidden="true">
        {hasSigns(board) && places.map(({ at }) => <b key={at.place}>{at.place}</b>)}
        {board.rows.flatMap((row) => row.filter((cell) => !isSign(cell)).map(picture))}
      </div>
      {board.tray.some(({ card }) => card) && (
        <div class={`beside ${compact ? "" : "enlarged"}`}>{board.tray.map(picture)}</div>
      )}
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
