import type { FunctionComponent } from "preact";
import type { Game } from "../../engine/game.ts";
import { Sheet } from "../../kit/sheet.tsx";
import type { AppState } from "../state/app.ts";
import type { Odds } from "../../kit/view.ts";
import { useDialogTexts } from "./texts/index.ts";

/** The parts of these games, each once. */
export async function loadOdds({ views }: AppState, games: readonly Game[]): Promise<Odds[]> {
  return [...new Set(await Promise.all(games.flatMap((game) => views.aboutOf(game).odds?.() ?? [])))];
}

export async function oddsDialog(app: AppState, first: Game): Promise<{ default: FunctionComponent }> {
  const odds = await loadOdds(app, [first, ...app.games]);
  return {
    default: () => (
      <Sheet name="odds" title={useDialogTexts().titles.odds}>
        {odds.map((Part, index) => (
          <Part key={index} isLive Heading="h3" />
        ))}
      </Sheet>
    ),
  };
}
