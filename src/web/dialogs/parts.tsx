import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../engine/game.ts";
import type { History } from "../../engine/history.ts";
import { useApp } from "../parts/page.tsx";
import { Segments } from "../../kit/sheet.tsx";
import type { AppState } from "../state/app.ts";
import { useDialogTexts } from "./texts/index.ts";

/** The odds of every game, this one's first. */
export const openOdds = (app: AppState, game: Game): Promise<void> =>
  app.dialogs.open(async () => (await import("./odds.tsx")).oddsDialog(app, game));

export function GameTabs({ game }: { game: Signal<Game> }): JSX.Element {
  return (
    <div class="game-tabs">
      <Segments
        legend={useDialogTexts().game}
        options={useApp().games.map((each) => [each, each.name])}
        value={game.value}
        onChange={(chosen) => (game.value = chosen)}
      />
    </div>
  );
}

/** The history as it is when the dialog opens. */
export function useHistory(): Signal<History> {
  const { store } = useApp();
  return useSignal(useMemo(store.loadHistory, []));
}
