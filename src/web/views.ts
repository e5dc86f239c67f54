import { hasSigns } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import type { AboutModule, ViewModule } from "../kit/view.ts";
import type { Loaders } from "./state/app.ts";

// A game names its view, and the build finds it: the list of games is shared with Node, which has no page.

type Loader<Module> = () => Promise<Module>;

export function loaderOf<Module>(modules: Record<string, Loader<Module>>, { view }: Game) {
  return Object.entries(modules).find(([path]) => path.includes(`/web/${view}.`))?.[1];
}

/** The styles that only some shapes of board need. */
async function loadStyles(game: Game): Promise<void> {
  const board = game.board(game.start(game.deal(1), game.defaults));
  await Promise.all([
    game.hasGaps && import("./board/gaps.css"),
    hasSigns(board) || import("./long-rows.css"),
  ]);
}

export const aboutOf: Loaders["aboutOf"] = (game) =>
  loaderOf(import.meta.glob<AboutModule>("../games/*/web/*.about.tsx"), game)!();

export const VIEWS: Loaders = {
  async viewOf(game) {
    const view = loaderOf(import.meta.glob<ViewModule>("../games/*/web/*.view.tsx"), game)!();
    return (await Promise.all([view, loadStyles(game)]))[0];
  },
  aboutOf,
  viewing: async (...request) => (await import("./viewer/viewing.tsx")).loadViewing(...request),
};
