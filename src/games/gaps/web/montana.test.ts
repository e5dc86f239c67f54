import { expect, test } from "vitest";
import { labels, sitAt, status } from "../../../../tests/gaps-table.ts";
import { gameNamed, markupOf, playOn } from "../../../../tests/table.ts";
import { printLink } from "../../../engine/link.ts";
import { Header } from "../../../web/controls/header.tsx";
import { solve } from "../solver/solve.ts";
import { openEndgame } from "./endgames/progress.ts";
import { switchRule } from "./rule/chip.tsx";

const linkOf = (app) => printLink(app.play.setup.value);

test.each(["day=2026-12-25&level=easy", "day=2026-12-25"])(
  "%s stays that day under Addiction",
  async (query) => {
    const app = await sitAt(`?game=montana&${query}`);
    switchRule(app.table);
    expect(linkOf(app)).toBe(`?game=montana&${query}&fill=addiction`);
    expect(status(app)).toMatch(/^Addiction, tre ridistribuzioni/);
    expect((await app.visit(linkOf(app))).play.setup.value).toEqual(app.play.setup.value);
    switchRule(app.table);
    expect([linkOf(app), app.play.state.value.redeals]).toEqual([`?game=montana&${query}`, 2]);
  },
);

test("a change of rule after a move says that the game has started again, which can be taken back", async () => {
  const app = await sitAt("?game=montana&deal=8");
  playOn(app, 2);
  switchRule(app.table);
  expect(status(app)).toMatch(/^La partita è ricominciata\. Addiction/);
  app.navigation.takeBack();
  expect([app.play.session.value.moves.length, app.play.state.value.fill]).toEqual([2, "montana"]);
});

test("the daily and the endgames keep the player's rule, which is not that of Lacune", async () => {
  const app = await sitAt("?game=montana", { settings: { fill: "both", redeals: 1 } });
  switchRule(app.table);
  const daily = (id) => app.navigation.dealOfDay(gameNamed(id), "2026-12-25");
  expect((await daily("montana")).options).toEqual({ suits: null, fill: "addiction", redeals: 3 });
  expect((await daily("lacune")).options).toMatchObject({ fill: "right", redeals: 0 });

  await openEndgame(app.table, 5);
  expect(linkOf(app)).toBe("?game=montana&stage=5&fill=addiction");
  expect((await app.visit(linkOf(app))).play.state.value.redeals).toBe(0);
  expect(labels(app).join()).not.toContain("Ridistribuisci");
  await app.navigation.openGame(gameNamed("lacune"));
  expect(app.play.setup.value.options).toMatchObject({ fill: "both", redeals: 1 });
});

test("a daily that was begun under one rule is offered under that one", async () => {
  const app = await sitAt("?game=montana&day=2026-12-25&level=easy&fill=addiction");
  playOn(app, 1);
  expect((await app.navigation.dealOfDay(app.play.game.value, "2026-12-25")).options.fill).toBe("addiction");
});

test.each(["montana", "addiction"])("under %s the tutor leads through the first endgame", async (fill) => {
  const app = await sitAt(`?game=montana&stage=1&fill=${fill}`);
  const said = [];
  for (let moves = 0; moves < 20 && app.play.outcome.value === "playing"; moves++) {
    await app.clock.pass(200);
    said.push(status(app));
    const [from, to] = app.views.current.value.marks().hinted;
    const isPointed = (choice) =>
      [choice.from, choice.to].every(
        ({ row, place }, end) => row === [from, to][end].row && place === [from, to][end].place,
      );
    app.play.makeMoves(app.play.choices.value.find(isPointed).move);
  }
  expect([app.play.outcome.value, said[0]]).toEqual(["won", expect.stringContaining("dal due al re")]);
  expect(said.slice(1).filter((words) => !/^(A destra d|Il due di)/.test(words))).toEqual([]);
});

test("the header keeps the score", async () => {
  const app = await sitAt("?game=montana&level=easy");
  app.play.makeMoves(...solve(app.play.state.value).moves);
  expect(markupOf(app, Header)).toContain('aria-label="Punteggio: 48 su 48"');
});
