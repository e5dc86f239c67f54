import type { Standing } from "../../engine/challenge/ranking.ts";
import { withOptions } from "../../engine/setup.ts";
import type { AppState } from "../state/app.ts";
import { standingsOn } from "./standings.ts";
import { nameOfPerson, textsOf } from "./texts/index.ts";

/** Any game helps before the player has a result. After a loss, a win still shows how the next try can be won. */
export const isWatchingHelp = (own: Standing | undefined, { performance }: Standing): boolean =>
  !own || (!own.performance.won && performance.won);

/** Shows the game of someone whose moves have arrived, on the deal on the table. */
export async function watch(app: AppState, other: Standing): Promise<void> {
  const { suits, moves } = other.played!;
  const setup = withOptions(app.play.setup.peek(), { suits });
  const title = (): string => textsOf(app).gameOf(nameOfPerson(app, other.person));
  if (!(await app.viewer.open({ title, setup, moves, plays: true }))) return;
  if (isWatchingHelp(standingsOn(app).own, other)) app.play.markHelped();
  app.dialogs.close();
}
