import * as v from "valibot";
import { hashText } from "../../../cards/shuffle.ts";
import type { Challenge, Facts, Group } from "../../challenge/group.ts";
import { cleanName, nameKey, type Player } from "../../challenge/player.ts";
import { idOfTag } from "../../challenge/version1.ts";
import type { Game } from "../../game.ts";
import { count } from "../../schemas.ts";
import { begin } from "../../session.ts";
import { asDealt } from "../../setup.ts";
import type { ChosenSettings } from "../contents.ts";
import { type Dated, PerformanceSchema } from "../fact-kinds.ts";
import { OrderSchema } from "../format.ts";
import { checkMoves, decodeSetup } from "../save.ts";

// Format 3, as it was released. A challenge was a duel: it kept one game for each name and deal, and players had no
// ids. Two settings governed the clock. All else is as it is now.

const SettingsSchema = v.looseObject({
  clock: v.optional(v.boolean()),
  clockInLuck: v.optional(v.boolean()),
  playerName: v.optional(v.nullable(v.string())),
});

// These two throw on damage.

export const checkSettings = (settings: ChosenSettings): v.InferOutput<typeof SettingsSchema> =>
  v.parse(SettingsSchema, settings, { abortEarly: true });

export function readRival(games: readonly Game[], data: unknown) {
  const setup = decodeSetup(games, (data as Challenge).setup);
  const schema = v.object({
    name: v.string(),
    moves: v.array(setup.game.moveSchema),
    performance: PerformanceSchema,
    tag: count(),
    updated: OrderSchema,
    /** The player's own result, where it came in a reply. */
    own: v.optional(PerformanceSchema),
  });
  const rival = { ...v.parse(schema, data, { abortEarly: true }), setup };
  checkMoves({ ...begin(setup), moves: rival.moves });
  return rival;
}

type OldRival = ReturnType<typeof readRival>;

/**
 * Each name becomes a player, in a group of two with the id that its earliest link gives. A browser that had never
 * sent a challenge only guessed that a reply was to its own game. It has no `self`, and that game gets a nameless player.
 */
function factsOfRivals(rivals: readonly OldRival[], self?: number): Facts {
  const players: Player[] = [];
  const groups: Dated<Group>[] = [];
  const challenges: Dated<Challenge>[] = [];
  const inOrder = [...rivals].sort((a, b) => a.updated - b.updated);
  for (const key of new Set(inOrder.map(({ name }) => nameKey(name)))) {
    const games = inOrder.filter(({ name }) => nameKey(name) === key);
    const [id, latest] = [idOfTag(games[0].setup, games[0].tag), games[games.length - 1]];
    const answered = self ?? (hashText(`answered by ${id}`) || 1);
    const members = games.some(({ own }) => own) ? [id, answered] : [id];
    if (!self && members.includes(answered)) players.push({ id: answered, name: "", changed: 0 });
    players.push({ id, name: cleanName(latest.name), changed: 0 });
    groups.push({ id, members, points: [], updated: latest.updated });
    for (const { setup, moves, performance, own, updated } of games) {
      const theirs = { player: id, performance, played: { suits: setup.options.suits, moves } };
      const results = own ? [theirs, { player: answered, performance: own }] : [theirs];
      challenges.push({ group: id, setup: asDealt(setup), results, updated });
    }
  }
  return { players, groups, challenges };
}

/** `self` is the player of the browser that takes them in: one with no name yet, if it has never had one. */
export function upgradeFormat3(
  oldSettings: ChosenSettings,
  rivals: readonly OldRival[],
  self: Player,
): { settings: ChosenSettings; facts: Facts } {
  const { clock, clockInLuck, playerName, ...settings } = checkSettings(oldSettings);
  if ((clock ?? clockInLuck) !== undefined)
    settings.clockShown = clock === false ? "never" : clockInLuck ? "always" : "skill";

  const hasSent = typeof playerName === "string";
  const facts = factsOfRivals(rivals, hasSent ? self.id : undefined);
  const name = cleanName(playerName ?? "");
  if (!name && !(hasSent && rivals.some(({ own }) => own))) return { settings, facts };
  const named = self.name ? self : { ...self, name, changed: self.changed + 1 };
  return {
    settings: { ...settings, playerId: self.id },
    facts: { ...facts, players: [...facts.players, named] },
  };
}
