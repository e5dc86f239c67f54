import { expect, test } from "vitest";
import { labels, press, sitAt, status } from "../../../../../tests/gaps-table.ts";
import { printLink } from "../../../../engine/link.ts";
import { endgamesOf } from "../../endgames.ts";
import { moveCard } from "../../rules.ts";
import { solve } from "../../solver/solve.ts";
import { LADDER_LENGTH, openEndgame } from "./progress.ts";

const GAMES = ["buchi", "lacune"];
const INVITATION = "Impara dai finali";

const win = (table) => table.makeMoves(...solve(table.state.value).moves);

async function makeMistake(table) {
  const loses = ({ move }) => solve(moveCard(table.state.value, move)).verdict === "unwinnable";
  table.makeMoves(table.choices.value.find(loses).move);
  await table.clock.pass(300);
}

test.each(GAMES)("the ladder of %s is as long as the page takes it to be", async (game) => {
  expect(await endgamesOf(game)).toHaveLength(LADDER_LENGTH);
});

test("a first visit deals an easy game, and offers the first endgame until a card moves", async () => {
  const table = await sitAt("?game=buchi");
  expect([table.setup.value.level, labels(table)]).toEqual(["easy", expect.arrayContaining([INVITATION])]);
  table.tapAt(table.choices.value[0].to);
  expect(table.session.value.moves).toHaveLength(1);
  await table.newGame();
  expect(labels(table)).not.toContain(INVITATION);
  expect(labels(await table.visit("?game=lacune"))).toContain(INVITATION);
});

test.each(GAMES)(
  "in %s, tapping where the tutor points wins the first, and leads to the next",
  async (game) => {
    const table = await sitAt(`?game=${game}`);
    await press(table, INVITATION);
    while (table.outcome.value === "playing") {
      await table.clock.pass(300);
      expect(status(table)).toMatch(/tocca (il suo|quel) vuoto/);
      table.tapAt(table.view.value.marks().hinted[1]);
    }
    expect([table.settings.value.stagesWon, table.session.value.helped]).toEqual([[`${game}:1`], false]);
    await press(table, "Prossimo finale");
    expect(printLink(table.setup.value)).toBe(`?game=${game}&stage=2`);
    expect(await table.store.loadRecords()).toEqual([]);
  },
);

test.each(GAMES.flatMap((game) => [1, 2, 3, 4].map((stage) => [game, stage])))(
  "%s %i says at once that a move loses, and takes it back",
  async (game, stage) => {
    const table = await sitAt(`?game=${game}&stage=${stage}`);
    await makeMistake(table);
    expect(status(table)).toMatch(/Torna indietro/);
    await press(table, "Torna a prima dell’errore");
    expect(table.session.value.moves).toEqual([]);
  },
);

test("a later endgame keeps its verdict to itself, and its aces where they are", async () => {
  const table = await sitAt("?game=buchi&stage=12");
  table.tapAt({ row: 1, place: 0 });
  expect([table.selected.value, status(table)]).toEqual([null, "Gli assi non si spostano più."]);
  await makeMistake(table);
  expect(labels(table)).toEqual(["Si può ancora vincere?"]);
});

test("an endgame restarts as itself, a new game leaves the ladder, and a won one is played afresh", async () => {
  const table = await sitAt(`?game=buchi&stage=${LADDER_LENGTH}`);
  await makeMistake(table);
  table.restart();
  expect(table.session.value).toMatchObject({ moves: [], setup: { stage: LADDER_LENGTH } });
  win(table);
  expect(labels(table)).toEqual(["Tutti i finali"]);
  await table.newGame();
  expect([table.setup.value.stage, table.setup.value.level]).toEqual([undefined, "easy"]);
  await openEndgame(table, LADDER_LENGTH);
  expect(table.session.value).toMatchObject({ moves: [], setup: { stage: LADDER_LENGTH } });
});

test("the words follow the rows when they stand as columns", async () => {
  const table = await sitAt("?game=buchi&stage=2");
  expect(status(table)).toMatch(/^A sinistra di un due/);
  table.isUpright.value = true;
  expect(status(table)).toMatch(/^Sopra un due/);
});
