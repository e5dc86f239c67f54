import { type Challenge, type Group, mergeGroups, type PlayerResult } from "../../engine/challenge/group.ts";
import { bestOfTries, type Performance } from "../../engine/challenge/performance.ts";
import { peopleOf, type Person } from "../../engine/challenge/player.ts";
import { rankingOf, type Standing } from "../../engine/challenge/ranking.ts";
import { pointsInHistory } from "../../engine/challenge/week.ts";
import { type History, pastOf } from "../../engine/history.ts";
import type { Setup } from "../../engine/setup.ts";
import type { AppState } from "../state/app.ts";
import { factsIn } from "./facts.ts";
import { ownId, playersIn, selfOf } from "./self.ts";

// What the links have told, joined with the player's own history. None of it is stored.

export const isSelf = (app: AppState, { ids }: Person): boolean => ids.includes(ownId(app));

/** The people of these groups, but for the player. */
export const othersIn = (app: AppState, ...groups: readonly Group[]): Person[] =>
  peopleOf(
    playersIn(app),
    groups.flatMap(({ members }) => members),
  ).filter((person) => !isSelf(app, person));

/** A group as a list of all the player's groups shows it: two people of one name differ across the list too. */
export const othersInListed = (app: AppState, { members }: Group): Person[] =>
  othersIn(app, ...factsIn(app).groups()).filter(({ ids }) => ids.some((id) => members.includes(id)));

/** The player's best in this browser's history: one result, or none. */
export function ownResults(app: AppState, setup: Setup, player = selfOf(app).id): PlayerResult[] {
  // The history itself is no signal.
  void app.groups.tries.value;
  const performance = bestOfTries(setup, pastOf(app.store.loadHistory(setup)).tries);
  return performance ? [{ player, performance }] : [];
}

export interface Standings {
  readonly setup: Setup;
  /** Those that have a challenge on the deal. The first is the one to reply to. */
  readonly groups: readonly Group[];
  /** Of everyone with a result, in all of those groups. */
  readonly ranking: readonly Standing[];
  /** The members with none. */
  readonly absent: readonly Person[];
  readonly own?: Standing;
  /** The ranking without the player. */
  readonly others: readonly Standing[];
  /** The one other person, where these are challenges between two. */
  readonly opponent?: Person;
  /** What the links hold. */
  readonly challenges: readonly Challenge[];
}

export function standingsOn(app: AppState, setup: Setup = app.play.setup.value): Standings {
  const facts = factsIn(app);
  const isLinked = ({ group }: Challenge): number => Number(group === app.groups.linked.value);
  const challenges = facts.challenges(setup).sort((a, b) => isLinked(b) - isLinked(a));
  const groups = challenges.map(({ group }) => facts.group(group));
  const results = [...challenges.flatMap((challenge) => challenge.results), ...ownResults(app, setup)];
  const people = peopleOf(playersIn(app), [
    ...groups.flatMap(({ members }) => members),
    ...results.map(({ player }) => player),
  ]);
  const ranking = rankingOf(setup.game, people, results);
  const [opponent, third] = people.filter((person) => !isSelf(app, person));
  return {
    ...{ setup, groups, ranking, challenges },
    absent: people.filter((person) => !ranking.some((standing) => standing.person === person)),
    own: ranking.find(({ person }) => isSelf(app, person)),
    others: ranking.filter(({ person }) => !isSelf(app, person)),
    opponent: third ? undefined : opponent,
  };
}

/** A player who has lost and is trying again has not. */
export const hasFinished = ({ play }: AppState, own?: Performance): boolean =>
  !!own && (own.won || play.outcome.value !== "playing");

/** With the points that the player has made here. One who has any is a member, though they may not have sent them yet. */
export function withOwnPoints(group: Group, history: History, player: number): Group {
  const points = group.daily ? pointsInHistory(group.daily, history, player) : [];
  return mergeGroups(group, { id: group.id, members: points.length > 0 ? [player] : [], points });
}

/** The challenges in which others have a result and the player has none, the latest first. */
export function openChallenges(app: AppState): Challenge[] {
  const [self] = peopleOf(playersIn(app), [ownId(app)]);
  return factsIn(app)
    .challenges()
    .filter(({ setup, results }) => {
      const isAnswered = results.some(({ player }) => self.ids.includes(player));
      return results.length > 0 && !isAnswered && ownResults(app, setup, self.id).length === 0;
    });
}

export async function goToDeal(app: AppState, setup: Setup | Promise<Setup>): Promise<void> {
  if (await app.navigation.openDeal(setup)) app.dialogs.close();
}
