import { Crown } from "lucide-preact";
import type { JSX } from "preact";
import { daysOfWeek } from "../../engine/calendar.ts";
import type { Group } from "../../engine/challenge/group.ts";
import { peopleOf, type Person } from "../../engine/challenge/player.ts";
import { leadersOf, type Score, scoresOf } from "../../engine/challenge/week.ts";
import { addDays } from "../../engine/daily.ts";
import { nameOf } from "../../engine/variant.ts";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import { playersIn, selfOf } from "./self.ts";
import { isSelf, othersIn, withOwnPoints } from "./standings.ts";
import { labelOf, nameOfGroup, textsOf } from "./texts/index.ts";
import "./challenge.css";

/** A group with the player's own points, and its people. */
export function weekOf(app: AppState, stored: Group): { group: Group; people: Person[] } {
  const group = withOwnPoints(stored, app.store.loadHistory(), selfOf(app).id);
  return { group, people: peopleOf(playersIn(app), group.members) };
}

/** The points of this week, and the champion of the last. `isNamed` tells it from another group's. */
export function Week({ group: stored, isNamed }: { group: Group; isNamed?: boolean }): JSX.Element {
  const app = useApp();
  const t = textsOf(app).week;
  const { group, people } = weekOf(app, stored);
  const [scores, lastWeek] = [0, -7].map((offset) =>
    scoresOf(group, people, daysOfWeek(addDays(app.today.value, offset))),
  );
  const [leaders, champions] = [scores, lastWeek].map(leadersOf);
  const daily = stored.daily!;
  const label = ({ person }: Score): string => labelOf(app, person, isSelf(app, person));
  return (
    <section class="week">
      <h3>{isNamed ? t.titleWith(nameOfGroup(app, othersIn(app, group))) : t.title}</h3>
      {leaders.length === 0 ? (
        <p class="note">{t.noPoints}</p>
      ) : (
        <ul>
          {scores.map((score) => (
            <li key={score.person.id} class={leaders.includes(score) ? "leader" : ""}>
              <bdi>{label(score)}</bdi> <strong>{score.points}</strong>
              {leaders.includes(score) && <span class="unseen">, {t.leads}</span>}
            </li>
          ))}
        </ul>
      )}
      {champions.length > 0 && (
        <p class="champion">
          <Crown aria-hidden="true" /> {t.champions(champions.map(label), champions[0].points)}
        </p>
      )}
      <details>
        <summary>{t.howPoints}</summary>
        <p class="note">{t.points(nameOf(daily), daily.game.genre === "luck")}</p>
      </details>
    </section>
  );
}
