import type { Game } from "../engine/game.ts";
import type { AboutModule, ViewModule, Views } from "./state/table.ts";

// A game names its view, and the build finds it: the list of games is shared with Node, which has no page.

type Modules<Module> = Record<string, () => Promise<Module>>;

function load<Module>(modules: Modules<Module>, { view }: Game): Promise<Module> {
  return modules[Object.keys(modules).find((path) => path.includes(`/web/${view}.`))!]();
}

export const VIEWS: Views = {
  viewOf: (game) => load(import.meta.glob<ViewModule>("../games/*/web/*.view.tsx"), game),
  aboutOf: (game) => load(import.meta.glob<AboutModule>("../games/*/web/*.about.tsx"), game),
};
