import type { JSX } from "preact";
import { useTable } from "../parts/context.ts";
import { LayoutPicture } from "../parts/layout-picture.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useDialogTexts } from "./texts/index.ts";

export { prepareWithAbouts as prepare } from "./texts/index.ts";

export default function Games(): JSX.Element {
  const { games, game: current, aboutOf, openGame, closeDialog } = useTable();
  return (
    <Sheet name="games" title={useDialogTexts().titles.games}>
      <div class="game-tiles">
        {games.map((game) => (
          <button
            key={game.id}
            class={`tile ${game === current.value ? "marked" : ""}`}
            onClick={async () => {
              if (game !== current.value) await openGame(game);
              closeDialog();
            }}
          >
            <LayoutPicture game={game} />
            <strong>{game.name}</strong> <small>{aboutOf(game).blurb}</small>
          </button>
        ))}
      </div>
    </Sheet>
  );
}
