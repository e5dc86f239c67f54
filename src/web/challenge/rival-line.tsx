import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { compare } from "../../engine/challenge/comparison.ts";
import type { RivalGame } from "../../engine/rivals.ts";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import { openComparison } from "./comparison.tsx";
import { goToChallenge, openChallenges } from "./open-challenges.ts";
import { hasFinished, ownResult } from "./own-game.ts";
import { rematchOnTable } from "./rematch.ts";
import { featOf, textsOf } from "./texts/index.ts";
import "./challenge.css";

export { prepare } from "./texts/index.ts";

/** Milliseconds for which the finished table is seen before the comparison covers it. */
const PAUSE = 1200;

/** The result to beat, and once the player has one, who did better. */
function rivalLine(app: AppState, rival: RivalGame): string {
  const t = textsOf(app);
  const { name, setup, performance } = rival;
  const own = ownResult(app, rival);
  if (own && hasFinished(app, own)) return t.verdicts[compare(setup.game, own, performance).verdict](name);
  return (rival.own ? t.replies : t.challenges)(name, featOf(app, setup.game, performance));
}

/** Opens the comparison at the player's first result and at their win, but not at every lost try. Returns how to stop. */
export function compareAtResult(app: AppState): () => void {
  const { play, rivals, dialogs, clock } = app;
  let before = play.session.peek();
  let cancel = (): void => {};
  const unsubscribe = play.session.subscribe((session) => {
    const { setup, tries, states } = before;
    before = session;
    if (session.states === states) return;
    cancel();
    const isNews = (result: string): boolean =>
      session.result === result && !tries.some((each) => each.result === "won" || each.result === result);
    if (session.setup !== setup || !(isNews("won") || isNews("lost"))) return;
    cancel = clock.after(PAUSE, () => {
      if (!dialogs.current.peek() && rivals.onTable.peek().length > 0) void openComparison(app);
    });
  });
  return () => (unsubscribe(), cancel());
}

/** In the line of guidance, while the table has to do with a rival. */
export default function RivalLine(): JSX.Element | null {
  const app = useApp();
  useEffect(() => compareAtResult(app), []);
  const [rival] = app.rivals.onTable.value;
  const rematch = rematchOnTable(app);
  const { play, selection } = app;
  const isOver = play.outcome.value !== "playing";
  const isUnderWay =
    !isOver &&
    (play.session.value.moves.length > 0 || !!selection.selected.value || !!selection.message.value);
  const look = `rival-line ${isOver ? "after-result" : isUnderWay ? "under-way" : ""}`;
  const t = textsOf(app);
  // A screen reader repeats the whole status at every move, so it gets the sentence only before the first.
  const sentence = (text: string): JSX.Element => <span aria-hidden={isUnderWay || undefined}>{text}</span>;
  const link = (text: string, shortName: string, onClick: () => unknown): JSX.Element => (
    <button class={look} aria-label={isUnderWay ? shortName : undefined} onClick={onClick}>
      {sentence(text)}
      <ChevronRight aria-hidden="true" />
    </button>
  );

  if (rival) return link(rivalLine(app, rival), t.buttons.compare, () => openComparison(app));
  if (rematch) return <span class={look}>{sentence(t.rematch(rematch.rival, isOver))}</span>;
  // A newcomer may leave a challenge to learn the game, and needs the way back.
  const { game, stage } = play.setup.value;
  const waiting = stage && openChallenges(app).find(({ setup }) => setup.game === game);
  return waiting ? link(t.backTo(waiting.name), t.backTo(""), () => goToChallenge(app, waiting)) : null;
}
