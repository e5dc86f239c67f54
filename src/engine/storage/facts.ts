import type { Challenge, Facts, Group } from "../challenge/group.ts";
import { aliasesFrom, type Player, playsUnder } from "../challenge/player.ts";
import type { Game } from "../game.ts";
import type { Setup } from "../setup.ts";
import type { Items } from "../store.ts";
import { CHALLENGES, type Dated, type FactKind, GROUPS, PLAYERS } from "./fact-kinds.ts";
import { challengesKey } from "./format.ts";
import { isSameValue } from "./merge.ts";

/** All that this browser has heard from others, and has sent them. */
export interface StoredFacts {
  players(): Player[];
  /** The latest in a link comes first. */
  groups(): Group[];
  /** One that is not known has no members yet. */
  group(id: number): Group;
  /** Likewise. With a setup, those on its cards under its rules. */
  challenges(setup?: Setup): Challenge[];
  /** Those on a day's deals. It decodes no other, which would take long after a year of them. */
  challengesOfDay(day: string): Challenge[];
  /** Merges them in. `order` makes them the latest. Returns how many of the challenges were news. */
  add(facts: Partial<Facts>, order?: number): number;
  /** `self` is this browser's own id. Whoever else is left in no group is forgotten too. */
  forgetGroup(id: number, self: number): void;
  /** A group that has nobody else left is forgotten too. */
  forgetPlayers(ids: readonly number[], self: number): void;
}

export function openFacts(games: readonly Game[], items: Items): StoredFacts {
  const read = <Fact>(kind: FactKind<Fact>, key: string): Dated<Fact> | null =>
    items.read(key, (data) => kind.decode(games, data));

  const list = <Fact>(kind: FactKind<Fact>, prefix = kind.prefix): Dated<Fact>[] =>
    items
      .keys(prefix)
      .flatMap((key) => read(kind, key) ?? [])
      .sort((a, b) => (b.updated ?? 0) - (a.updated ?? 0));

  const write = <Fact>(kind: FactKind<Fact>, fact: Dated<Fact>): void =>
    items.write(kind.keyOf(fact), { ...kind.encode(fact), updated: fact.updated });

  const remove = <Fact>(kind: FactKind<Fact>, fact: Fact): void => items.write(kind.keyOf(fact), undefined);

  /** Returns whether it was news. */
  function merge<Fact>(kind: FactKind<Fact>, fact: Dated<Fact>, order?: number): boolean {
    const known = read(kind, kind.keyOf(fact));
    const merged = kind.merge(known ?? fact, fact);
    write(kind, { ...merged, updated: order ?? known?.updated ?? fact.updated });
    return !known || !isSameValue(kind.encode(merged), kind.encode(kind.merge(known, known)));
  }

  function forgetGroup(id: number, self: number): void {
    for (const challenge of list(CHALLENGES)) if (challenge.group === id) remove(CHALLENGES, challenge);
    for (const group of list(GROUPS)) if (group.id === id) remove(GROUPS, group);
    const players = list(PLAYERS);
    const needed = [self, ...list(GROUPS).flatMap(({ members }) => members)];
    const kept = new Set(needed.flatMap((member) => aliasesFrom(players, member)));
    for (const player of players) if (!kept.has(player)) remove(PLAYERS, player);
  }

  function forgetPlayers(ids: readonly number[], self: number): void {
    const stays = ({ player }: { player: number }): boolean => !ids.includes(player);
    const players = list(PLAYERS);
    const isSelf = (id: number): boolean => playsUnder(players, id) === playsUnder(players, self);
    for (const challenge of list(CHALLENGES)) {
      const results = challenge.results.filter(stays);
      if (results.length === challenge.results.length) continue;
      if (results.length > 0) write(CHALLENGES, { ...challenge, results });
      else remove(CHALLENGES, challenge);
    }
    for (const group of list(GROUPS)) {
      const members = group.members.filter((player) => stays({ player }));
      if (members.length === group.members.length) continue;
      if (members.every(isSelf)) forgetGroup(group.id, self);
      else write(GROUPS, { ...group, members, points: group.points.filter(stays) });
    }
    for (const player of players) if (ids.includes(player.id)) remove(PLAYERS, player);
  }

  return {
    players: () => list(PLAYERS),
    groups: () => list(GROUPS),
    group: (id) => read(GROUPS, GROUPS.prefix + id) ?? { id, members: [], points: [] },
    challenges: (setup) => list(CHALLENGES, setup && challengesKey(setup)),
    challengesOfDay: (day) =>
      items
        .keys(CHALLENGES.prefix)
        .filter((key) => items.read(key, (data) => (data as Challenge).setup.day === day))
        .flatMap((key) => read(CHALLENGES, key) ?? []),
    add({ players = [], groups = [], challenges = [] }, order) {
      for (const player of players) merge(PLAYERS, player);
      for (const group of groups) merge(GROUPS, group, order);
      return challenges.filter((challenge) => merge(CHALLENGES, challenge, order)).length;
    },
    forgetGroup,
    forgetPlayers,
  };
}
