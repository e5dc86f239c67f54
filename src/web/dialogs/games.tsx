import type { JSX } from "preact";
import { useApp } from "../parts/page.tsx";
import { LayoutPicture } from "../parts/layout-picture.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useDialogTexts } from "./texts/index.ts";

export { prepareWithAbouts as prepare } from "./texts/index.ts";

export default function Games(): JSX.Element {
  const { games, play, views, navigation, dialogs } = useApp();
  return (
    <Sheet name="games" title={useDialogTexts().titles.games}>
      <div class="game-tiles">
        {games.map((game) => (
          <button
            key={game.id}
            class={`tile ${game === play.game.value ? "marked" : ""}`}
            onClick={async () => {
              if (game !== play.game.value) await navigation.openGame(game);
              dialogs.close();
            }}
          >
            <LayoutPicture game={game} />
            <strong>{game.name}</strong> <small>{views.aboutOf(game).blurb}</small>
          </button>
        ))}
      </div>
    </Sheet>
  );
}
