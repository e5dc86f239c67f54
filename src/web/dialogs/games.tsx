import type { JSX } from "preact";
import { GAME_IDS, type GameId } from "../../play/setup.ts";
import { closeDialog } from "../state/address.ts";
import { openGame } from "../state/opening.ts";
import { setup } from "../state/table.ts";
import { texts } from "../texts/index.ts";
import { LayoutPicture } from "./layout-picture.tsx";

interface GameTilesProps {
  note: (game: GameId) => string;
  isMarked: (game: GameId) => boolean;
  onChoose: (game: GameId) => unknown;
}

export function GameTiles({ note, isMarked, onChoose }: GameTilesProps): JSX.Element {
  return (
    <div class="game-tiles">
      {GAME_IDS.map((game) => (
        <button
          key={game}
          class={`tile ${isMarked(game) ? "marked" : ""}`}
          onClick={() => {
            onChoose(game);
            closeDialog();
          }}
        >
          <LayoutPicture game={game} />
          <strong>{texts.value.games[game]}</strong> <small>{note(game)}</small>
        </button>
      ))}
    </div>
  );
}

export function Games(): JSX.Element {
  const isCurrent = (game: GameId): boolean => game === setup.value.game;
  return (
    <GameTiles
      note={(game) => texts.value.blurbs[game]}
      isMarked={isCurrent}
      onChoose={(game) => isCurrent(game) || openGame(game)}
    />
  );
}
