import type { JSX } from "preact";
import { type Group, hasDaily } from "../../engine/challenge/group.ts";
import { pointsOn } from "../../engine/challenge/week.ts";
import { dailySetup } from "../../engine/daily.ts";
import type { Setup } from "../../engine/setup.ts";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import { factsIn } from "./facts.ts";
import { othersIn, standingsOn } from "./standings.ts";
import { nameOfGroup, textsOf } from "./texts/index.ts";
import "./challenge.css";

// The groups' part of "Oggi".

/** Those in which somebody else plays a daily with the player, the latest first. */
export const groupsWithDaily = (app: AppState): Group[] =>
  factsIn(app)
    .groups()
    .filter((group) => group.daily && othersIn(app, group).length > 0);

export const dailyOfGroup = ({ daily }: Group, day: string): Promise<Setup> =>
  dailySetup(daily!.game, day, daily!.level, daily!.options);

const weeksOn = (app: AppState, setup: Setup): Group[] =>
  groupsWithDaily(app).filter((group) => hasDaily(group, setup));

/** Who else has a result on a day's deal. A later link tells of a win by its points alone. */
export function WhoPlayed({ setup }: { setup: Setup }): JSX.Element | null {
  const app = useApp();
  const t = textsOf(app).today;
  const groups = weeksOn(app, setup);
  const { others, groups: onDeal } = standingsOn(app, setup);
  const scored = groups.flatMap((group) => pointsOn(group, [setup.day!]).map(({ player }) => player));
  const played = [...others.map(({ player }) => player), ...scored];
  const people = othersIn(app, ...groups, ...onDeal).filter(({ ids }) =>
    ids.some((id) => played.includes(id)),
  );
  if (people.length === 0 && groups.length === 0) return null;
  return (
    <small class="who-played">
      {" "}
      {people.length > 0 ? t.played(nameOfGroup(app, people), people.length) : t.nobody}
    </small>
  );
}
