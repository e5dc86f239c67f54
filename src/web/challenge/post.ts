import {
  dailyOf,
  type Group,
  LARGEST_GROUP,
  mergeChallenges,
  type PlayerResult,
  type Post,
} from "../../engine/challenge/group.ts";
import { bearsOut, MOST_MOVES } from "../../engine/challenge/moves.ts";
import { compareFigures, performanceOfTry } from "../../engine/challenge/performance.ts";
import {
  aliasesFrom,
  changePlayer,
  peopleOf,
  type Player,
  playsUnder,
} from "../../engine/challenge/player.ts";
import { resultOf } from "../../engine/challenge/ranking.ts";
import { MOST_IDS } from "../../engine/challenge/version2.ts";
import { daysToSend, pointsOn } from "../../engine/challenge/week.ts";
import { asDealt } from "../../engine/setup.ts";
import type { AppState } from "../state/app.ts";
import { factsIn } from "./facts.ts";
import { playersIn, selfOf } from "./self.ts";
import { othersIn, standingsOn, withOwnPoints } from "./standings.ts";

// What the player's next link will carry: one group, on the deal on the table.

export const isFull = (app: AppState, group: Group): boolean => {
  const others = othersIn(app, group).length;
  return others >= LARGEST_GROUP && others === peopleOf(playersIn(app), group.members).length;
};

/** With its moves, if a save still holds them. */
function withMoves({ play, navigation, store }: AppState, result: PlayerResult): PlayerResult {
  const { setup, tries } = play.session.value;
  const best = tries.find((each) => {
    const performance = performanceOfTry(setup.game, each);
    return performance && compareFigures(performance, result.performance) === 0;
  });
  const played = navigation
    .savesOfDeal(setup)
    .flatMap((listed) => store.loadSave(listed.setup) ?? [])
    .flatMap((save) => [save, save.previous ?? []].flat())
    .filter(({ tryId }) => tryId === best?.id)
    .map((save) => ({ suits: save.setup.options.suits, moves: save.moves }))
    .find((game) => bearsOut(setup, game, result.performance));
  return { ...result, played: played ?? result.played };
}

/** Two who join a group at once can take it past its size. Then those who have been playing go first. */
function whoGoes(
  everyone: readonly Player[],
  group: Group,
  self: number,
  active: readonly number[],
): Player[] {
  const own = [self, ...group.members.filter((id) => playsUnder(everyone, id)?.id === self)];
  const ids = [...own.flatMap((id) => aliasesFrom(everyone, id).map((alias) => alias.id)), ...group.members];
  const players = everyone.filter(({ id }) => ids.includes(id));
  const people = [...new Set([self, ...active, ...ids])]
    .flatMap((id) => playsUnder(players, id) ?? [])
    .filter((player, index, all) => all.indexOf(player) === index)
    .slice(0, LARGEST_GROUP);
  const aliases = players.filter(
    (player) => !people.includes(player) && people.includes(playsUnder(players, player.id)!),
  );
  return [...people, ...aliases].slice(0, MOST_IDS);
}

/** A group that is not known is a new one. `name` takes the place of the player's, which may not be stored yet. */
export function postTo(app: AppState, id: number, name = selfOf(app).name): Post {
  const facts = factsIn(app);
  const [setup, today, self] = [asDealt(app.play.setup.value), app.today.value, selfOf(app).id];
  const known = facts.group(id);
  const daily = known.daily ?? (setup.day ? dailyOf(setup, today) : undefined);
  const group = withOwnPoints({ ...known, daily }, app.store.loadHistory(), self);
  const points = pointsOn(group, daysToSend(today));

  // The player's best may come from another browser of theirs, through another group.
  const best = standingsOn(app).own;
  const mine = best && withMoves(app, { player: self, performance: best.performance, played: best.played });
  const own = { group: id, setup, results: mine ? [mine] : [] };
  const sentBefore = facts.challenges(setup).filter((challenge) => challenge.group === id);
  const { results } = sentBefore.reduce(mergeChallenges, own);

  const everyone = playersIn(app).map((player) =>
    player.id === self && player.name !== name ? changePlayer(player, { name }, app.clock.now()) : player,
  );
  const active = [...results, ...[...points].reverse()].map(({ player }) => player);
  const players = whoGoes(everyone, group, self, active);
  const members = players.map((player) => player.id);
  const goes = ({ player }: { player: number }): boolean => members.includes(player);

  // Only the sender's moves travel.
  const shown = resultOf(peopleOf(players, [self])[0], results);
  const fits =
    !!shown?.played &&
    shown.played.moves.length <= MOST_MOVES &&
    bearsOut(setup, shown.played, shown.performance);
  return {
    players,
    group: { id, members, daily, points: points.filter(goes) },
    challenge: {
      ...{ group: id, setup },
      results: results
        .filter(goes)
        .map((result) => (result === shown && fits ? result : { ...result, played: undefined })),
    },
  };
}
