import { Eye, Play, Reply, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { compareRanks } from "../../engine/challenge/performance.ts";
import type { Person } from "../../engine/challenge/player.ts";
import { resultOf, type Standing } from "../../engine/challenge/ranking.ts";
import { Button } from "../../kit/button.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { capital } from "../../kit/texts/prose.ts";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import { startRematch } from "./rematch.ts";
import { isStandingIn, playAs } from "./self.ts";
import { openSendSheet } from "./send.tsx";
import { hasFinished, isSelf, type Standings, standingsOn } from "./standings.ts";
import { detailsOf, labelOf, textsOf, comparisonIn } from "./texts/index.ts";
import { isWatchingHelp, watch } from "./watch.ts";
import { Week } from "./week.tsx";
import "./challenge.css";

function Row({ person, standing }: { person: Person; standing?: Standing }): JSX.Element {
  const app = useApp();
  const { buttons, ranking: t } = textsOf(app);
  const isOwn = isSelf(app, person);
  return (
    <tr class={isOwn ? "own" : ""}>
      <td class="place">{standing?.place ?? "–"}</td>
      <th scope="row">
        <bdi>{labelOf(app, person, isOwn)}</bdi>{" "}
        <small>
          {standing ? capital(detailsOf(app, app.play.game.value, standing.performance)) : t.noResult}
        </small>
      </th>
      <td class="row-tools">
        <div>
          {!isOwn && standing?.played && (
            <Button
              class="icon quiet"
              icon={Eye}
              label={buttons.watch}
              onClick={() => watchAndReturn(app, standing)}
            />
          )}
          {/* One button, so that it keeps the focus when it is pressed. */}
          {(!isOwn || isStandingIn(app)) && (
            <Button
              class="quiet its-me"
              label={isOwn ? buttons.notMe : buttons.itsMe}
              onClick={() => playAs(app, isOwn ? undefined : person.id)}
            />
          )}
        </div>
      </td>
    </tr>
  );
}

/** Whether the group to reply to has not had the player's result as it stands. */
function isReplyDue({ setup, own, challenges }: Standings): boolean {
  const sent = own && resultOf(own.person, challenges[0].results);
  return !!own && (!sent || compareRanks(setup.game, own.performance, sent.performance) < 0);
}

function Actions({ standings }: { standings: Standings }): JSX.Element {
  const app = useApp();
  const t = textsOf(app).buttons;
  const { own, others, opponent, challenges } = standings;
  const [{ group }] = challenges;
  const play = { icon: Play, label: t.play, onClick: app.dialogs.close };
  const reply = { icon: Reply, label: t.reply, onClick: () => openSendSheet(app, group) };
  const rematch = { icon: Swords, label: t.rematch, onClick: () => startRematch(app, group) };
  const isDuel = !!opponent && others.length > 0;
  const [main, second] = !hasFinished(app, own?.performance)
    ? [play, own && reply]
    : isDuel && !isReplyDue(standings)
      ? [rematch, reply]
      : [reply, isDuel && rematch];
  return (
    <div class="row ranking-actions">
      <Button class="primary" {...main} />
      {second && <Button {...second} />}
    </div>
  );
}

function Ranking(): JSX.Element | null {
  const app = useApp();
  const { buttons, ranking: t } = textsOf(app);
  const standings = standingsOn(app);
  const { setup, groups, ranking, absent, own, others } = standings;
  // Another tab may forget the group.
  useEffect(() => void (groups.length > 0 || app.dialogs.close()));
  if (groups.length === 0) return null;

  const weeks = setup.day ? groups.filter(({ daily }) => daily) : [];
  const isHelp = others.some((other) => other.played && isWatchingHelp(own, other));
  return (
    <Sheet name="challenge ranking-sheet" title={buttons.ranking}>
      <p class="comparison">
        {(hasFinished(app, own?.performance) && comparisonIn(app, standings)) || t.sameCards}
      </p>
      {/* Before the table, so that the focus does not open on a button that counts as help. */}
      <Actions standings={standings} />
      {isHelp && (
        <p class="note help-note">
          <Eye aria-hidden="true" /> {own ? t.helpsNextTry : t.isHelp}
        </p>
      )}
      <table class="ranking" aria-label={buttons.ranking}>
        <tbody>
          {[
            ...ranking.map((standing) => (
              <Row key={standing.person.id} person={standing.person} standing={standing} />
            )),
            ...absent.map((person) => <Row key={person.id} person={person} />),
          ]}
        </tbody>
      </table>
      {weeks.map((group) => (
        <Week key={group.id} group={group} isNamed={weeks.length > 1} />
      ))}
      {own && (
        <Button class="quiet" label={buttons.challengeOthers} onClick={() => openSendSheet(app, "others")} />
      )}
    </Sheet>
  );
}

/** Of the deal on the table. The texts must be loaded. */
export const openRanking = (app: AppState): Promise<void> =>
  app.dialogs.open(async () => ({ default: Ranking }));

/** The ranking comes back once the viewer is closed, unless the player has a game to go on with. */
async function watchAndReturn(app: AppState, other: Standing): Promise<void> {
  const { viewer, play } = app;
  const position = play.state.peek();
  await watch(app, other);
  if (!viewer.current.peek() || !hasFinished(app, standingsOn(app).own?.performance)) return;
  const unsubscribe = viewer.current.subscribe((viewing) => {
    if (viewing) return;
    unsubscribe();
    if (play.state.peek() === position) void openRanking(app);
  });
}
