import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import { Chevron } from "./chevron.tsx";
import { openRanking } from "./ranking.tsx";
import { goToDeal, hasFinished, openChallenges, othersIn, type Standings, standingsOn } from "./standings.ts";
import { featOf, nameOfPerson, namesOf, textsOf, comparisonIn } from "./texts/index.ts";
import "./challenge.css";

export { prepare } from "./texts/index.ts";

/** Milliseconds for which the finished table is seen before the ranking covers it. */
const PAUSE = 1200;

/** The result to beat, and once the player has finished or leads, how they stand. */
function sentenceOf(app: AppState, standings: Standings): string {
  const t = textsOf(app).line;
  const { setup, own, others } = standings;
  if (own?.place === 1 || hasFinished(app, own?.performance)) return comparisonIn(app, standings);
  const [{ person, performance }] = others;
  return (others.length > 1 ? t.toBeat : t.challenges)(
    nameOfPerson(app, person),
    featOf(app, setup.game, performance),
  );
}

/** Opens the ranking at the player's first result and at their win, but not at every lost try. Returns how to stop. */
export function rankAtResult(app: AppState): () => void {
  const { play, dialogs, clock } = app;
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
      if (!dialogs.current.peek() && standingsOn(app).others.length > 0) void openRanking(app);
    });
  });
  return () => (unsubscribe(), cancel());
}

/** In the line of guidance, while the table has to do with a challenge. */
export default function ChallengeLine(): JSX.Element | null {
  const app = useApp();
  useLayoutEffect(() => rankAtResult(app), []);
  const { play, selection } = app;
  const { line: t, buttons } = textsOf(app);
  const standings = useComputed(() => standingsOn(app)).value;
  // A newcomer may leave a challenge to learn the game, and needs the way back.
  const waiting = useComputed(() => {
    const { game, stage } = play.setup.value;
    return stage && openChallenges(app).find(({ setup }) => setup.game === game);
  }).value;
  const isOver = play.outcome.value !== "playing";
  const isUnderWay =
    !isOver &&
    (play.session.value.moves.length > 0 || !!selection.selected.value || !!selection.message.value);
  const look = `challenge-line ${isOver ? "after-result" : isUnderWay ? "under-way" : ""}`;
  // A screen reader repeats the whole status at every move, so it gets the sentence only before the first.
  const sentence = (text: string): JSX.Element => <span aria-hidden={isUnderWay || undefined}>{text}</span>;
  const link = (text: string, name: string | undefined, onClick: () => unknown): JSX.Element => (
    <button class={look} aria-label={name} onClick={onClick}>
      {sentence(text)}
      <Chevron />
    </button>
  );

  if (standings.others.length > 0) {
    const text = sentenceOf(app, standings);
    const name = isOver ? undefined : isUnderWay ? buttons.ranking : `${text} ${buttons.ranking}`;
    return link(text, name, () => openRanking(app));
  }
  const [challenge] = standings.challenges;
  if (challenge?.results.length === 0)
    return (
      <span class={look}>
        {sentence(t.rematch(namesOf(app, othersIn(app, standings.groups[0])), isOver))}
      </span>
    );
  return waiting ? link(t.back, t.back, () => goToDeal(app, waiting.setup)) : null;
}
