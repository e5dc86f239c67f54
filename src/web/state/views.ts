import { batch, effect, signal } from "@preact/signals";
import type { Game } from "../../engine/game.ts";
import type { Session } from "../../engine/session.ts";
import type { Table } from "../../kit/table.ts";
import type { About, AboutModule, GameView, Scope, ViewModule } from "../../kit/view.ts";
import { type Dialogs, prepared } from "./dialogs.ts";
import type { Play } from "./play.ts";
import type { Selection } from "./selection.ts";

export interface ViewLoaders {
  viewOf(game: Game): Promise<ViewModule>;
  aboutOf(game: Game): Promise<AboutModule>;
}

export const NO_VIEW: GameView = {
  guidance: () => "",
  refusal: () => "",
  trayName: () => "",
  trayPlaceName: () => "",
};

export type Views = ReturnType<typeof createViews>;

/** Loads the games' own parts of the page, and keeps alive the view of the game on the table. */
export function createViews(
  games: readonly Game[],
  loaders: ViewLoaders,
  { play, selection, dialogs }: { play: Play; selection: Selection; dialogs: Dialogs },
  table: () => Table,
) {
  const current = signal(NO_VIEW);
  const viewModules = new Map<Game, ViewModule>();
  const aboutModules = new Map<Game, AboutModule>();
  const disposers: (() => void)[] = [];
  const scope: Scope = {
    effect: (run) => void disposers.push(effect(run)),
    positionSignal(initial) {
      const value = selection.positionSignal(initial);
      disposers.push(value.dispose);
      return value;
    },
  };

  return {
    current,
    async load(game: Game): Promise<ViewModule> {
      if (!viewModules.has(game)) viewModules.set(game, await prepared(loaders.viewOf(game), table()));
      return viewModules.get(game)!;
    },
    /** Its game's view must be loaded. The old view ends first, so that it never sees the state of another game. */
    show(next: Session): void {
      if (current.peek() !== NO_VIEW && next.setup.game === play.game.peek()) return play.lay(next);
      for (const dispose of disposers.splice(0)) dispose();
      dialogs.cancelLoading();
      batch(() => {
        table().autoplay.stop();
        play.lay(next);
        current.value = viewModules.get(next.setup.game)!.default(table(), scope);
      });
    },
    loadAbouts: (): Promise<unknown> =>
      Promise.all(
        games.map(async (game) => aboutModules.set(game, await prepared(loaders.aboutOf(game), table()))),
      ),
    /** Once `loadAbouts` is done. */
    aboutOf: (game: Game): About => aboutModules.get(game)!.default(table(), game),
  };
}
