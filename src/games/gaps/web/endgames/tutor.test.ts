import { expect, test } from "vitest";
import { labels, press, sitAt, status } from "../../../../../tests/gaps-table.ts";
import { recordsIn } from "../../../../../tests/table.ts";
import { printLink } from "../../../../engine/link.ts";
import { endgamesOf } from "../../endgames.ts";
import { moveCard } from "../../rules.ts";
import { solve } from "../../solver/solve.ts";
import { LADDER_LENGTH, openEndgame } from "./progress.ts";

const GAMES = ["buchi", "lacune"];
const INVITATION = "Impara a giocare";

const win = (app) => app.play.makeMoves(...solve(app.play.state.value).moves);

async function makeMistake(app) {
  const loses = ({ move }) => solve(moveCard(app.play.state.value, move)).verdict === "unwinnable";
  app.play.makeMoves(app.play.choices.value.find(loses).move);
  await app.clock.pass(300);
}

test.each(GAMES)("the ladder of %s is as long as the page takes it to be", async (game) => {
  expect(await endgamesOf(game)).toHaveLength(LADDER_LENGTH);
});

test("a first visit deals an easy game, and offers the first endgame until a card moves", async () => {
  const app = await sitAt("?game=buchi");
  expect([app.play.setup.value.level, labels(app)]).toEqual(["easy", expect.arrayContaining([INVITATION])]);
  app.input.tapAt(app.play.choices.value[0].to);
  expect(app.play.session.value.moves).toHaveLength(1);
  await app.navigation.newGame();
  expect(labels(app)).not.toContain(INVITATION);
  expect(labels(await app.visit("?game=lacune"))).toContain(INVITATION);
});

test.each(GAMES)(
  "in %s, tapping where the tutor points wins the first, and leads to the next",
  async (game) => {
    const app = await sitAt(`?game=${game}`);
    await press(app, INVITATION);
    while (app.play.outcome.value === "playing") {
      await app.clock.pass(300);
      expect(status(app)).toMatch(/tocca (il suo|quel) vuoto/);
      app.input.tapAt(app.views.current.value.marks().hinted[1]);
    }
    expect([app.settings.value.stagesWon, app.play.session.value.helped]).toEqual([[`${game}:1`], false]);
    await press(app, "Prossimo finale");
    expect(printLink(app.play.setup.value)).toBe(`?game=${game}&stage=2`);
    expect(recordsIn(app)).toEqual([]);
  },
);

test.each(GAMES.flatMap((game) => [1, 2, 3, 4].map((stage) => [game, stage])))(
  "%s %i says at once that a move loses, and takes it back",
  async (game, stage) => {
    const app = await sitAt(`?game=${game}&stage=${stage}`);
    await makeMistake(app);
    expect(status(app)).toMatch(/Torna indietro/);
    await press(app, "Torna a prima dell’errore");
    expect(app.play.session.value.moves).toEqual([]);
  },
);

test("a later endgame keeps its verdict to itself, and its aces where they are", async () => {
  const app = await sitAt("?game=buchi&stage=12");
  app.input.tapAt({ row: 1, place: 0 });
  expect([app.selection.selected.value, status(app)]).toEqual([null, "Gli assi non si spostano più."]);
  await makeMistake(app);
  expect(labels(app)).toEqual(["Si può ancora vincere?"]);
});

test("an endgame restarts as itself, a new game leaves the ladder, and a won one is played afresh", async () => {
  const app = await sitAt(`?game=buchi&stage=${LADDER_LENGTH}`);
  await makeMistake(app);
  app.navigation.restart();
  expect(app.play.session.value).toMatchObject({ moves: [], setup: { stage: LADDER_LENGTH } });
  win(app);
  expect(labels(app)).toEqual(["Tutti i finali"]);
  await app.navigation.newGame();
  expect([app.play.setup.value.stage, app.play.setup.value.level]).toEqual([undefined, "easy"]);
  await openEndgame(app.table, LADDER_LENGTH);
  expect(app.play.session.value).toMatchObject({ moves: [], setup: { stage: LADDER_LENGTH } });
});

test("the words follow the rows when they stand as columns", async () => {
  const app = await sitAt("?game=buchi&stage=2");
  expect(status(app)).toMatch(/^A sinistra di un due/);
  app.isUpright.value = true;
  expect(status(app)).toMatch(/^Sopra un due/);
});
