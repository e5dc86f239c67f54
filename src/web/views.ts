import { hasSigns } from "../engine/board.ts";
import type { Game } from "../engine/game.ts";
import type { AboutModule, ViewModule, Views } from "./state/table.ts";

// A game names its view, and the build finds it: the list of games is shared with Node, which has no page.

type Modules<Module> = Record<string, () => Promise<Module>>;

function load<Module>(modules: Modules<Module>, { view }: Game): Promise<Module> {
  return modules[Object.keys(modules).find((path) => path.includes(`/web/${view}.`))!]();
}

/** The styles that only some shapes of board need. */
async function loadStyles(game: Game): Promise<void> {
  const board = game.board(game.start(game.deal(1), game.defaults));
  await Promise.all([
    game.hasGaps && import("./table/gaps.css"),
    hasSigns(board) || import("./long-rows.css"),
  ]);
}

export const VIEWS: Views = {
  async viewOf(game) {
    const view = load(import.meta.glob<ViewModule>("../games/*/web/*.view.tsx"), game);
    return (await Promise.all([view, loadStyles(game)]))[0];
  },
  aboutOf: (game) => load(import.meta.glob<AboutModule>("../games/*/web/*.about.tsx"), game),
};
