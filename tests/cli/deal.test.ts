import { expect, test } from "vitest";
import { LAST_DEAL } from "../../src/cards/deal.ts";
import { FRENCH, NEAPOLITAN } from "../../src/cards/card.ts";
import { shuffledDeck } from "../../src/cards/deal.ts";
import { dealLayout } from "../../src/games/gaps/deals.ts";
import { GAMES } from "../../src/games/index.ts";
import { enigmaLayout } from "../../src/games/rimpiattino/deals.ts";
import { run, runJson } from "./command.ts";

test.each(["rimpiattino", "lacune", "buchi"])("the deals of %s count upward and wrap round", async (game) => {
  expect(await runJson(`deal ${game} --deal ${LAST_DEAL} --count 3`)).toEqual(
    [LAST_DEAL, 1, 2].map((deal) => ({
      game,
      deal,
      cards: shuffledDeck(game === "lacune" ? FRENCH : NEAPOLITAN, game, deal),
    })),
  );
});

test("into a pipe, a layout is a line", async () => {
  const { stdout } = await run("deal enigma --deal 7");
  expect(stdout).toBe(`${enigmaLayout(7).join(" ")}\n`);
});

test("a deal taken at random tells its number", async () => {
  const { stdout, stderr } = await run("deal buchi");
  expect(stdout.trim().split(" ")).toEqual(dealLayout("buchi", Number(stderr.match(/\d+/)[0])));
});

test("--count gives the next different Enigmas, each with a number that opens it", async () => {
  const dealt = await runJson("deal enigma --deal 7 --count 4");
  expect(dealt[0].deal).toBe(7);
  expect(new Set(dealt.map(({ cards }) => String(cards))).size).toBe(4);
  for (const [index, { deal, cards }] of dealt.entries()) {
    expect(cards).toEqual(enigmaLayout(deal));
    if (index > 1) expect(cards).toEqual(enigmaLayout(dealt[index - 1].deal + 1));
  }
});

test("--csv has a header, and is a batch", async () => {
  const { stdout } = await run("deal buchi --deal 7 --count 2 --csv");
  const rows = [7, 8].map((deal) => `buchi,${deal},${dealLayout("buchi", deal).join(" ")}\n`);
  expect(stdout).toBe(`game,deal,cards\n${rows.join("")}`);
  expect(await run("solve buchi --batch", { input: stdout })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Line 2: Winnable.*\nLine 3: /),
  });
});

test.each(GAMES.filter(({ levels }) => levels))(
  "--level prints the list of $id, which solve wins with the listed suits",
  async (game) => {
    const listed = (await game.lists.deals("easy", game.defaults)).slice(0, 3);
    const args = `deal ${game.id} --level easy --count 3`;
    expect(await runJson(args)).toMatchObject(
      listed.map((entry) => ({ ...entry, level: "easy", cards: game.deal(entry.deal) })),
    );
    const answers = await runJson(`solve ${game.id} --batch`, { input: (await run(args)).stdout });
    // Montana lists no suits, so there the solver names them.
    const unlisted = game.hasGaps ? expect.stringMatching(/^[CDHS]{4}$/) : undefined;
    expect(answers.map(({ verdict, suits }) => [verdict, suits])).toEqual(
      listed.map(({ suits = unlisted }) => ["winnable", suits]),
    );
  },
);
