import { hashText } from "../../cards/shuffle.ts";
import { dealKey, type Setup } from "../setup.ts";
import { COUNT_RADIX, type DigitReader } from "./digits.ts";
import type { PlayerResult, Post } from "./group.ts";
import { provenBy, readPlayed } from "./moves.ts";
import { cleanName, LONGEST_NAME, type Player } from "./player.ts";

// A link of version 1 holds one game, and in a reply also the game that it answers. It has no ids, only a tag of
// each try. A name does not tell who someone is, so each try becomes a player, and each challenge a group.

const TAGS = 2 ** 24;
const LAST_CODE_POINT = 0x10ffff;

export const idOfTag = (deal: Setup, tag: number): number => hashText(`${dealKey(deal)}:${tag}`) || 1;

/** The player that a try becomes in a link of version 1. By it a browser knows its own game. */
export const idOfTry = (deal: Setup, tryId: string): number => idOfTag(deal, hashText(tryId) % TAGS);

function readGame(reader: DigitReader, deal: Setup): [Player, PlayerResult] {
  const letters = Array.from({ length: reader.count(COUNT_RADIX, LONGEST_NAME) }, () =>
    reader.count(COUNT_RADIX, LAST_CODE_POINT),
  );
  const id = idOfTag(deal, reader.digit(TAGS));
  const [earlierTries, undos, seconds] = [reader.count(), reader.count(), reader.count()];
  const helped = reader.flag();
  const played = readPlayed(reader, deal);
  const proven = provenBy(deal, played)!;
  const told = { try: earlierTries + 1, undos, elapsed: seconds * 1000, helped: helped || proven.helped };
  return [
    { id, name: cleanName(String.fromCodePoint(...letters)), changed: 0 },
    { player: id, performance: { ...proven, ...told }, played },
  ];
}

export function readVersion1(reader: DigitReader, deal: Setup): Post {
  const games = Array.from({ length: reader.flag() ? 2 : 1 }, () => readGame(reader, deal));
  const members = games.map(([{ id }]) => id);
  const id = members[members.length - 1];
  return {
    players: games.map(([player]) => player),
    group: { id, members, points: [] },
    challenge: { group: id, setup: deal, results: games.map(([, result]) => result) },
  };
}
