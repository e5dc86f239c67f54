import type { FunctionComponent } from "preact";
import type { Game } from "../../engine/game.ts";
import { Sheet } from "../../kit/sheet.tsx";
import type { Lazy, Table } from "../state/table.ts";
import type { Odds } from "../../kit/view.ts";
import { useDialogTexts } from "./texts/index.ts";

/** The parts of these games, each once. */
export async function loadOdds({ aboutOf }: Table, games: readonly Game[]): Promise<Odds[]> {
  return [...new Set(await Promise.all(games.flatMap((game) => aboutOf(game).odds?.() ?? [])))];
}

export async function oddsDialog(table: Table, first: Game): Promise<Lazy<FunctionComponent>> {
  const odds = await loadOdds(table, [first, ...table.games]);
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
