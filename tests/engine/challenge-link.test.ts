import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hashText } from "../../src/cards/shuffle.ts";
import { addressOf } from "../../src/engine/address.ts";
import { countDigits, printDigits, readDigits } from "../../src/engine/challenge/digits.ts";
import { challengeLink, LONGEST_FRAGMENT, readChallenge } from "../../src/engine/challenge/fragment.ts";
import { dailyOf } from "../../src/engine/challenge/group.ts";
import { MOST_MOVES } from "../../src/engine/challenge/moves.ts";
import { cleanName } from "../../src/engine/challenge/player.ts";
import { MOST_IDS } from "../../src/engine/challenge/version2.ts";
import { readLink } from "../../src/engine/link.ts";
import { listedSetup, withOptions } from "../../src/engine/setup.ts";
import { GAMES } from "../../src/games/index.ts";
import pinned from "../fixtures/challenges.json";
import pinnedGroups from "../fixtures/v4/links.json";
import { playedAtRandom, postOf, randomGame, setupOfLink } from "../challenges.ts";
import { valuesOf } from "../options.ts";

const SITE = "https://qualcuno.github.io/rimpiattino/";

async function open(link, games = GAMES) {
  const { search, hash } = new URL(link, SITE);
  return readChallenge(games, (await readLink(search, games, "2030-01-01")).setup, hash);
}

const codeOf = (link) =>
  open(link).then(
    () => "opened",
    (error) => error.code,
  );

const summaryOf = ({ suits, moves }) => ({
  suits,
  moves: moves.length,
  movesHash: hashText(
    moves
      .map((move) =>
        JSON.stringify(move, ["card", "turn", "row", "place", "mark", "suit", "redeal", "granted"]),
      )
      .join(),
  ),
});

const gamesIn = ({ players, challenge }) =>
  challenge.results.map(({ player, performance, played }) => ({
    name: players.find(({ id }) => id === player).name,
    ...(played && summaryOf(played)),
    ...performance,
  }));

// People keep these links. Add to the file, and never change what is there.
describe.each([...pinned, ...pinnedGroups])("a released link: $note", ({ link, games }) => {
  test("gives the same games", async () => expect(gamesIn(await open(link))).toEqual(games));

  test("does not depend on the order of the legal moves", async () => {
    const reversed = GAMES.map((game) => ({
      ...game,
      legalMoves: (state) => game.legalMoves(state).reverse(),
    }));
    expect(gamesIn(await open(link, reversed))).toEqual(games);
  });
});

test.each(pinnedGroups)(
  "a released link gives the same group, which gives the same link: $note",
  async (known) => {
    const post = await open(known.link);
    const { daily } = post.group;
    expect({ ...post.group, daily: daily && { ...daily, game: daily.game.id } }).toEqual(known.group);
    expect([post.players, challengeLink(post)]).toEqual([known.players, known.link]);
  },
);

test("a link of version 1 and its reply are one group, with a player for each game", async () => {
  const [challenge, reply] = await Promise.all([0, 3].map((index) => open(pinned[index].link)));
  expect(reply.group).toMatchObject({
    id: challenge.group.id,
    members: [expect.any(Number), challenge.players[0].id],
  });
  expect(new Set(reply.group.members).size).toBe(2);
});

test("the released links hold every game, rule and kind of move", async () => {
  const games = (await Promise.all(pinned.map(({ link }) => open(link)))).map(
    ({ challenge: { setup, results } }) => ({ setup, ...results[0], ...results[0].played }),
  );
  for (const game of GAMES) {
    const own = games.filter(({ setup }) => setup.game === game);
    expect(new Set(own.map(({ performance }) => performance.won)), game.id).toEqual(new Set([true, false]));
    for (const fill of valuesOf(game, "fill"))
      expect(
        own.map(({ setup }) => setup.options.fill),
        game.id,
      ).toContain(fill);
  }
  const moves = games.flatMap((game) => game.moves);
  for (const field of ["card", "turn", "mark", "redeal", "granted"])
    expect(
      moves.some((move) => field in move),
      field,
    ).toBe(true);
  expect(moves.some(({ place }) => place === 0)).toBe(true);
  expect(
    games.some(({ performance, setup }) => performance.redeals === 3 && setup.options.redeals === 3),
  ).toBe(true);
});

test.each(GAMES.map(({ id }) => id))("any group on any game of %s comes back from its link", async (id) => {
  const names = fc.array(fc.string({ unit: "binary", maxLength: 30 }).map(cleanName), {
    minLength: 1,
    maxLength: 20,
  });
  const count = fc.nat(100_000);
  const figures = fc.record({
    try: count.map((n) => n + 1),
    undos: count,
    elapsed: count.map((n) => n * 1000),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 1e6 }),
      names,
      figures,
      fc.nat(15),
      async (deal, named, told, days) => {
        const post = postOf(await randomGame(`?game=${id}&deal=${deal}`, deal, told), named, { days });
        const link = challengeLink(post);
        expect(link).toMatch(/^\?[a-zA-Z0-9=&]+#[a-zA-Z0-9]+$/);
        expect(await open(link)).toEqual(post);
      },
    ),
    { numRuns: 4 },
  );
});

test.each(GAMES.map((game) => [game.id, game]))(
  "a day, a level and a stage of %s keep what they are",
  async (id, game) => {
    const setups = [
      await setupOfLink(`?game=${id}&day=2026-12-25`),
      game.lists.levels.includes("hard") && (await setupOfLink(`?game=${id}&day=2026-12-25&level=hard`)),
      game.lists.levels.includes("hard") &&
        listedSetup(game, (await game.lists.deals("easy", game.defaults))[0], "easy", game.defaults),
      game.lists.stages && (await setupOfLink(`?game=${id}&stage=1`)),
    ];
    for (const setup of setups.filter(Boolean)) {
      const post = postOf(playedAtRandom(setup, 1), ["Anna"], { days: 1 });
      expect(await open(challengeLink(post))).toEqual(post);
    }
  },
);

describe("its length", () => {
  const longNames = (length) => Array(length).fill("Maria Assunta dell’Orso".padEnd(24, "a"));
  const lengthOf = (post) => (SITE + addressOf(challengeLink(post), GAMES, "it")).length;

  async function gameOf100Moves(query) {
    const setup = await setupOfLink(query);
    for (let seed = 1; ; seed++) {
      const game = playedAtRandom(setup, seed, { least: 100 - (seed % 30) });
      if (game.moves.length === 100) return game;
    }
  }

  test.each([
    "?game=lacune&deal=4294967295&fill=right&redeals=3&suits=CDHS",
    "?game=montana&day=2026-12-25&level=medium&fill=addiction",
    "?game=enigma&day=2026-12-25&level=medium",
  ])(
    "with 100 moves and the longest names is under 300 for two, and under 700 for eight with their two weeks: %s",
    async (query) => {
      const game = await gameOf100Moves(query);
      expect(lengthOf(postOf(game, longNames(2), { days: 1 }))).toBeLessThan(300);
      expect(lengthOf(postOf(game, longNames(8), { days: 15 }))).toBeLessThan(700);
    },
  );

  test("is under 300 for a typed layout too", async () => {
    const layout = GAMES.find(({ id }) => id === "lacune")
      .deal(7)
      .join(".");
    const game = await gameOf100Moves(`?game=lacune&layout=${layout}&fill=left&redeals=2`);
    const post = postOf(game, ["Giuseppina", "Antonio"]);
    expect(lengthOf(post)).toBeLessThan(300);
    expect(await open(challengeLink(post))).toEqual(post);
  });

  test("has room for the largest group, with the longest names and the longest game", async () => {
    const game = await randomGame("?game=enigma&deal=7", 1);
    const notes = Array(MOST_MOVES - game.moves.length).fill({ mark: "open", suit: "S", row: 4 });
    const post = postOf(
      { ...game, moves: [...notes, ...game.moves] },
      Array(MOST_IDS).fill("\uFB01".repeat(24)),
      { days: 15 },
    );
    for (const alias of post.players.slice(20)) alias.sameAs = post.players[0].id;
    expect(await open(challengeLink(post))).toEqual(post);
  });
});

describe("a bad link", () => {
  const { link } = pinnedGroups.find(({ note }) => note === "buchi, two players");
  const start = link.indexOf("#") + 1;

  test("is refused wherever it is cut, and whichever letter is changed, dropped or doubled", async () => {
    for (let at = start; at < link.length; at++) {
      const [before, letter, after] = [link.slice(0, at), link[at], link.slice(at + 1)];
      for (const bad of [
        before,
        before + (letter === "x" ? "y" : "x") + after,
        before + after,
        before + letter + letter + after,
      ])
        expect(await codeOf(bad), bad).toBe("damaged-challenge");
    }
  });

  test("is refused on another deal, under another rule, or in other letter case", async () => {
    for (const bad of [
      link.replace("deal=", "deal=1"),
      link.replace("#", "&redeals=1#"),
      link.replace("buchi", "lacune"),
      link.toLowerCase(),
    ])
      expect(await codeOf(bad), bad).toBe("damaged-challenge");
  });

  test("is refused unread when it is overlong", async () => {
    expect(await codeOf(link + "a".repeat(LONGEST_FRAGMENT))).toBe("long-challenge");
  });

  test("is refused when its moves lead to no result, or not to the one that it claims", async () => {
    const game = await randomGame("?game=buchi&deal=7", 1, { granted: 1 });
    const claims = [
      { won: true, score: 36 },
      { score: game.performance.score + 1 },
      { redeals: 0 },
      { helped: false },
    ];
    for (const changes of [
      { moves: game.moves.slice(0, 3) },
      ...claims.map((claim) => ({ performance: { ...game.performance, ...claim } })),
    ])
      expect(await codeOf(challengeLink(postOf({ ...game, ...changes })))).toBe("damaged-challenge");
    expect(await codeOf(challengeLink(postOf(game)))).toBe("opened");
  });

  test("is refused with more than 20 players, or with one of them twice", async () => {
    const game = await randomGame("?game=buchi&deal=7", 1);
    for (const size of [21, 100])
      expect(await codeOf(challengeLink(postOf(game, Array(size).fill("A"))))).toBe("large-group");
    const post = postOf(game);
    expect(await codeOf(challengeLink({ ...post, players: [...post.players, ...post.players] }))).toBe(
      "damaged-challenge",
    );
  });

  test("is told from one of a later release, by its version or by its group's game", async () => {
    expect(await codeOf("?game=rimpiattino&deal=3#3abcxPKHF")).toBe("newer-challenge");
    const game = await randomGame("?game=buchi&deal=7", 1);
    const daily = { ...dailyOf(game.setup, "2026-12-14"), game: { ...game.setup.game, id: "scopa" } };
    expect(await codeOf(challengeLink(postOf(game, ["Anna"], { days: 1, daily })))).toBe("newer-challenge");
  });
});

test("what a chat adds to a link does no harm", async () => {
  const [{ link }] = pinned;
  for (const added of [`${link}.`, `${link})`, `${link}%20ciao`, link.replace("#", "&fbclid=Ab_1#")])
    expect(await open(added)).toEqual(await open(link));
});

test("the link does not show the sender's suits", async () => {
  const { setup } = await readLink("?game=rimpiattino&deal=3", GAMES, "2030-01-01");
  const sent = playedAtRandom(withOptions(setup, { suits: "DCBS" }), 1);
  expect(challengeLink(postOf(sent))).toMatch(/^\?game=rimpiattino&deal=3#/);
});

test.each([
  ["  Anna \n Maria\u00A0", "Anna Maria"],
  ["Nicolo\u0300", "Nicolò"],
  ["\u202Eanna\u0000", "anna"],
  ["<b>Ugo</b>", "<b>Ugo</b>"],
  ["👩‍🍳", "👩‍🍳"],
  [`a${"😀".repeat(20)}`, `a${"😀".repeat(11)}`],
])("the name %j is sent as %j", (typed, name) => expect(cleanName(typed)).toBe(name));

test("digits are a number in base 62, least significant first", () => {
  expect(
    printDigits([
      [1, 2],
      [2, 3],
      [10, 11],
    ]),
  ).toBe("31");
  const reader = readDigits(printDigits([0, 127, 128, 2 ** 32].flatMap((count) => countDigits(count))));
  expect([reader.count(), reader.count(), reader.count(), reader.count(), reader.isAtEnd()]).toEqual([
    0,
    127,
    128,
    2 ** 32,
    true,
  ]);
});
