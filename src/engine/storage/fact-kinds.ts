import * as v from "valibot";
import { arrangementsOf } from "../../cards/suits.ts";
import {
  type Challenge,
  type Daily,
  type DayPoints,
  type Group,
  mergeChallenges,
  mergeGroups,
  type PlayerResult,
} from "../challenge/group.ts";
import { inWholeSeconds, type Performance } from "../challenge/performance.ts";
import { cleanName, mergePlayers, type Player } from "../challenge/player.ts";
import { MOST_POINTS } from "../challenge/week.ts";
import { findGame, type Game } from "../game.ts";
import { LEVELS } from "../level.ts";
import { count, IdSchema } from "../schemas.ts";
import { readOptions } from "../setup.ts";
import {
  CHALLENGE,
  challengesKey,
  DaySchema,
  type EntriesFor,
  GROUP,
  OrderSchema,
  PLAYER,
} from "./format.ts";
import { decodeSetup, encodeSetup } from "./save.ts";

// How a player, a group and a challenge are stored.

/** `updated` is the `Store.nextOrder` at which it last came in a link, or went out in one. */
export type Dated<Fact> = Fact & { readonly updated?: number };

export interface FactKind<Fact> {
  readonly prefix: string;
  keyOf(fact: Fact): string;
  /** Checks the shape alone, and throws on any other. */
  decode(games: readonly Game[], data: unknown): Dated<Fact>;
  encode(fact: Fact): object;
  merge(known: Fact, added: Fact): Fact;
}

const LARGEST_FIGURE = 2 ** 32;
const UpdatedSchema = v.optional(OrderSchema);

const PlayerSchema = v.object({
  id: IdSchema,
  name: v.pipe(v.string(), v.transform(cleanName)),
  changed: count(LARGEST_FIGURE),
  sameAs: v.optional(IdSchema),
} satisfies EntriesFor<Player>);

export const PLAYERS: FactKind<Player> = {
  prefix: PLAYER,
  keyOf: ({ id }) => PLAYER + id,
  decode: (_, data) => v.parse(PlayerSchema, data, { abortEarly: true }),
  encode: ({ id, name, changed, sameAs }) => ({ id, name, changed, sameAs }),
  merge: mergePlayers,
};

const GroupSchema = v.object({
  id: IdSchema,
  members: v.array(IdSchema),
  daily: v.optional(
    v.object({
      game: v.string(),
      level: v.optional(v.picklist(LEVELS)),
      options: v.record(v.string(), v.unknown()),
      since: DaySchema,
    } satisfies EntriesFor<Daily>),
  ),
  points: v.array(
    v.object({
      daily: v.string(),
      day: DaySchema,
      player: IdSchema,
      points: count(MOST_POINTS),
    } satisfies EntriesFor<DayPoints>),
  ),
  updated: UpdatedSchema,
} satisfies EntriesFor<Dated<Group>>);

export const GROUPS: FactKind<Group> = {
  prefix: GROUP,
  keyOf: ({ id }) => GROUP + id,
  decode(games, data) {
    const { daily, ...group } = v.parse(GroupSchema, data, { abortEarly: true });
    if (!daily) return group;
    const game = findGame(games, daily.game);
    const options = game.settle(readOptions(game, (name) => daily.options[name]));
    return { ...group, daily: { ...daily, game, options } };
  },
  encode: ({ id, members, daily, points }) => ({
    ...{ id, members, points },
    daily: daily && { game: daily.game.id, level: daily.level, options: daily.options, since: daily.since },
  }),
  merge: mergeGroups,
};

export const PerformanceSchema = v.object({
  won: v.boolean(),
  try: v.pipe(count(LARGEST_FIGURE), v.minValue(1)),
  score: count(LARGEST_FIGURE),
  helped: v.boolean(),
  redeals: count(LARGEST_FIGURE),
  undos: count(LARGEST_FIGURE),
  elapsed: v.pipe(count(LARGEST_FIGURE), v.transform(inWholeSeconds)),
} satisfies EntriesFor<Performance>);

const challengeSchema = ({ deck, moveSchema }: Game) =>
  v.object({
    group: IdSchema,
    results: v.array(
      v.object({
        player: IdSchema,
        performance: PerformanceSchema,
        played: v.optional(
          v.object({ suits: v.nullable(v.picklist(arrangementsOf(deck))), moves: v.array(moveSchema) }),
        ),
      } satisfies EntriesFor<PlayerResult>),
    ),
    updated: UpdatedSchema,
  } satisfies EntriesFor<Omit<Dated<Challenge>, "setup">>);

export const CHALLENGES: FactKind<Challenge> = {
  prefix: CHALLENGE,
  keyOf: ({ setup, group }) => challengesKey(setup) + group,
  decode(games, data) {
    const setup = decodeSetup(games, (data as Challenge).setup);
    return { ...v.parse(challengeSchema(setup.game), data, { abortEarly: true }), setup };
  },
  encode: ({ group, setup, results }) => ({ group, setup: encodeSetup(setup), results }),
  merge: mergeChallenges,
};
