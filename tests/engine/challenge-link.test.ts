import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hashText } from "../../src/cards/shuffle.ts";
import { countDigits, printDigits, readDigits } from "../../src/engine/challenge/digits.ts";
import { LONGEST_FRAGMENT, MOST_MOVES, readChallenge } from "../../src/engine/challenge/fragment.ts";
import { challengeLink } from "../../src/engine/challenge/link.ts";
import { cleanName } from "../../src/engine/challenge/name.ts";
import { readLink } from "../../src/engine/link.ts";
import { listedSetup, withOptions } from "../../src/engine/setup.ts";
import { GAMES } from "../../src/games/index.ts";
import pinned from "../fixtures/challenges.json";
import { playedAtRandom, randomGame, setupOfLink } from "../challenges.ts";
import { valuesOf } from "../options.ts";

const SITE = "https://qualcuno.github.io/rimpiattino/";

async function open(link, games = GAMES) {
  const { search, hash } = new URL(link, SITE);
  return readChallenge((await readLink(search, games, "2030-01-01")).setup, hash);
}

const codeOf = (link) =>
  open(link).then(
    () => "opened",
    (error) => error.code,
  );

const summaryOf = ({ name, setup, moves, performance }) => ({
  name,
  suits: setup.options.suits,
  moves: moves.length,
  movesHash: hashText(
    moves
      .map((move) =>
        JSON.stringify(move, ["card", "turn", "row", "place", "mark", "suit", "redeal", "granted"]),
      )
      .join(),
  ),
  ...performance,
});

// People keep these links. Add to the file, and never change what is there.
describe.each(pinned)("a released link: $note", ({ link, games }) => {
  const summariesOf = ({ sent, answered }) => [sent, answered ?? []].flat().map(summaryOf);

  test("gives the same games, which give the same link", async () => {
    const challenge = await open(link);
    expect(summariesOf(challenge)).toEqual(games);
    expect(challengeLink(challenge)).toBe(link);
  });

  test("does not depend on the order of the legal moves", async () => {
    const reversed = GAMES.map((game) => ({
      ...game,
      legalMoves: (state) => game.legalMoves(state).reverse(),
    }));
    expect(summariesOf(await open(link, reversed))).toEqual(games);
  });
});

test("the released links hold every game, rule and kind of move", async () => {
  const games = await Promise.all(pinned.map(async ({ link }) => (await open(link)).sent));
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

test.each(GAMES.map(({ id }) => id))(
  "any game of %s comes back from its link, alone or in a reply",
  async (id) => {
    const names = fc.string({ unit: "binary", maxLength: 30 });
    const count = fc.nat(100_000);
    const figures = fc.record({
      try: count.map((n) => n + 1),
      undos: count,
      elapsed: count.map((n) => n * 1000),
    });
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 1e6 }), names, figures, async (deal, name, told) => {
        const played = await randomGame(`?game=${id}&deal=${deal}`, deal);
        const sent = { ...played, name: cleanName(name), performance: { ...played.performance, ...told } };
        const answered = await randomGame(`?game=${id}&deal=${deal}`, deal + 1);
        for (const challenge of [{ sent }, { sent, answered }]) {
          const link = challengeLink(challenge);
          expect(link).toMatch(/^\?[a-zA-Z0-9=&]+#[a-zA-Z0-9]+$/);
          expect(await open(link)).toEqual(challenge);
        }
      }),
      { numRuns: 4 },
    );
  },
);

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
      const sent = playedAtRandom(setup, 1);
      expect((await open(challengeLink({ sent }))).sent).toEqual(sent);
    }
  },
);

describe("its length", () => {
  const name = "Maria Assunta Dell’Òrso".padEnd(24, "a");

  test.each([
    "?game=lacune&deal=4294967295&fill=right&redeals=3&suits=CDHS",
    "?game=lacune&deal=4294967295&fill=addiction&redeals=3",
    "?game=enigma&deal=4294967295",
  ])("is under 300 for 100 moves and the longest name: %s", async (query) => {
    const sent = await randomGame(query, 1, { name, least: 100 });
    expect(sent.moves.length).toBeGreaterThanOrEqual(100);
    expect((SITE + challengeLink({ sent })).length).toBeLessThan(300);
  });

  test("is under 300 for a typed layout too", async () => {
    const layout = GAMES.find(({ id }) => id === "lacune")
      .deal(7)
      .join(".");
    const sent = await randomGame(`?game=lacune&layout=${layout}&fill=left&redeals=2`, 1, {
      name: "Giuseppina",
      least: 100,
    });
    expect((SITE + challengeLink({ sent })).length).toBeLessThan(300);
    expect((await open(challengeLink({ sent }))).sent).toEqual(sent);
  });

  test("has room for the longest games, and no longer game is written", async () => {
    const { moves, ...rest } = await randomGame("?game=enigma&deal=7", 1, { name: "😀".repeat(12) });
    const note = { mark: "open", suit: "S", row: 4 };
    const padded = (length) => ({ ...rest, moves: [...Array(length - moves.length).fill(note), ...moves] });
    const sent = padded(MOST_MOVES);
    expect((await open(challengeLink({ sent, answered: sent }))).answered.moves).toHaveLength(MOST_MOVES);
    expect(() => challengeLink({ sent: padded(MOST_MOVES + 1) })).toThrow("too long");
  });
});

describe("a bad link", () => {
  const { link } = pinned.find(({ note }) => note === "buchi, right, won");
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

  test("is refused when its moves lead to no result", async () => {
    const { sent } = await open(link);
    expect(await codeOf(challengeLink({ sent: { ...sent, moves: sent.moves.slice(0, 3) } }))).toBe(
      "damaged-challenge",
    );
  });
});

test("what a chat adds to a link does no harm", async () => {
  const [{ link }] = pinned;
  for (const added of [`${link}.`, `${link})`, `${link}%20ciao`, link.replace("#", "&fbclid=Ab_1#")])
    expect(await open(added)).toEqual(await open(link));
});

test("the result is that of the moves, whatever the sender claims", async () => {
  const lost = await randomGame("?game=buchi&deal=7", 1, { granted: 1 });
  const claimed = { ...lost.performance, won: true, score: 36, redeals: 0, helped: false };
  const { sent } = await open(challengeLink({ sent: { ...lost, performance: claimed } }));
  expect(sent.performance).toMatchObject({
    won: false,
    score: lost.performance.score,
    redeals: 1,
    helped: true,
  });
});

test("the link does not show the sender's suits", async () => {
  const { setup } = await readLink("?game=rimpiattino&deal=3", GAMES, "2030-01-01");
  const sent = playedAtRandom(withOptions(setup, { suits: "DCBS" }), 1);
  expect(challengeLink({ sent })).toMatch(/^\?game=rimpiattino&deal=3#/);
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
  const reader = readDigits(printDigits([0, 127, 128, 2 ** 32].flatMap(countDigits)));
  expect([reader.count(), reader.count(), reader.count(), reader.count(), reader.isAtEnd()]).toEqual([
    0,
    127,
    128,
    2 ** 32,
    true,
  ]);
});
