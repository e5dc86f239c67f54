import { describe, expect, test, vi } from "vitest";
import { createDevice } from "../../../tests/device.ts";
import { sitAt } from "../../../tests/gaps-table.ts";
import { gameNamed, playOn, recordsIn, visit } from "../../../tests/table.ts";
import { begunInTime, statusOf } from "../../engine/calendar.ts";
import { isClean } from "../../engine/history.ts";
import { printLink } from "../../engine/link.ts";
import { isHelped, tryNumber } from "../../engine/session.ts";
import { dealHash, numberedSetup, stageSetup } from "../../engine/setup.ts";
import { countsIn, statisticsOf } from "../../engine/statistics.ts";
import { winningArrangements } from "../../games/rimpiattino/arrangements.ts";
import { solve, start } from "../../index.ts";

// What the page says of a player's past, in the cases that are easiest to get wrong.

const BUCHI = "?game=buchi&deal=12&suits=BCDS";
const TODAY = "2026-12-25";

const address = (app) => printLink(app.play.setup.value);
const figuresOf = (app) => statisticsOf(app.store.loadHistory(), () => true);

function win(app) {
  const { game, layout, options } = app.play.setup.value;
  if (game.hasGaps)
    return app.play.makeMoves(...solve(start(game.id, layout, { suits: options.suits })).moves);
  app.navigation.retry({ suits: winningArrangements(layout)[0] });
  playOn(app);
}

async function leaveGames(app, count) {
  for (let deal = 100; deal < 100 + count; deal++) {
    await app.navigation.open(numberedSetup(gameNamed("rimpiattino"), deal));
    playOn(app, 1);
    await app.navigation.newGame();
  }
}

describe("a deal's past is for good", () => {
  test("its help, its tries, its day and its level outlast its save", async () => {
    const first = await visit("?game=buchi&day=2026-12-24&level=easy");
    const { setup } = first.play.session.value;
    playOn(first, 1);
    first.play.markHelped();
    await first.navigation.newGame();
    await leaveGames(first, 23);
    expect(first.store.loadSave(setup)).toBeNull();
    const app = await first.openTab(`?game=buchi&deal=${setup.deal}`);
    expect(app.play.setup.value).toEqual(setup);
    win(app);
    expect([tryNumber(app.play.session.value), isHelped(app.play.session.value)]).toEqual([2, true]);
  });

  test("a hint taken in another tab, on other aces, is help here", async () => {
    const app = await visit(BUCHI);
    (await app.openTab("?game=buchi&deal=12&suits=SDCB")).play.markHelped();
    await app.device.tellTabs();
    expect(app.play.session.value.helped).toBe(true);
    win(app);
    expect(recordsIn(app)).toMatchObject([{ result: "won", helped: true }]);
  });

  test("clearing the statistics does not make a game in progress a first try with no help", async () => {
    const app = await visit(BUCHI);
    playOn(app, 1);
    app.play.markHelped();
    app.navigation.retry({});
    app.store.clearStatistics();
    win(app);
    expect(recordsIn(app)).toMatchObject([{ result: "won", try: 2, helped: true }]);
  });
});

describe("a look at a shuffle is not free", () => {
  test("a redeal that was undone is an undo", async () => {
    const app = await visit(`${BUCHI}&redeals=1`);
    app.play.makeMoves({ redeal: true });
    app.input.undoMove();
    win(app);
    expect([recordsIn(app).map(isClean), recordsIn(app)]).toMatchObject([
      [false],
      [{ undos: 1, redeals: 0 }],
    ]);
  });

  test("a redeal starts a try, whose record holds its score and redeals", async () => {
    const app = await visit(`${BUCHI}&redeals=3`);
    app.play.makeMoves({ redeal: true }, { redeal: true }, { redeal: true });
    const score = app.play.game.value.score(app.play.state.value);
    app.navigation.restart();
    expect(recordsIn(app)).toMatchObject([{ result: "left", redeals: 3, score, rules: { redeals: 3 } }]);
  });
});

test("a typed position counts in no figure", async () => {
  const { layout, given } = await stageSetup(gameNamed("buchi"), 1);
  const app = await visit(`?game=buchi&layout=${layout.join(".")}&suits=${given}`);
  win(app);
  expect(recordsIn(app).map((record) => [record.result, countsIn(gameNamed("buchi"), record)])).toEqual([
    ["won", false],
  ]);
});

describe("the clock orders nothing", () => {
  test("a game left while it was a year ahead holds no streak back", async () => {
    const first = await visit("?deal=3", { time: "2027-12-25T12:00" });
    playOn(first, 1);
    await first.navigation.newGame();
    first.clock.jumpTo("2026-12-25T12:00");
    const app = await first.openTab(BUCHI);
    win(app);
    expect([figuresOf(app).streak, app.store.listSaves()[0].setup.deal]).toEqual([1, 12]);
  });

  test("a game taken back after it was set back loses its loss", async () => {
    const first = await visit("?deal=3");
    playOn(first, 1);
    await first.navigation.newGame();
    first.clock.jumpTo("2026-12-25T11:00");
    const app = await first.openTab();
    app.navigation.takeBack();
    expect([app.play.session.value.moves.length, recordsIn(app)]).toEqual([1, []]);
  });
});

test("a daily begun on two devices is a first try on both, before and after an import", async () => {
  const link = `?game=buchi&day=${TODAY}&level=easy`;
  const [phone, app] = [
    await visit(link, { random: () => 5 }),
    await visit(link, { time: `${TODAY}T13:00` }),
  ];
  playOn(phone, 1);
  phone.navigation.restart();
  playOn(app, 1);
  await app.store.importAll((await phone.store.exportAll()).file);
  expect([tryNumber(app.play.session.value), app.play.session.value.moves.length]).toEqual([1, 1]);
  app.input.undoMove();
  win(app);
  expect(figuresOf(app)).toMatchObject({ streak: 1, solvedAtFirstTry: 1, unhelped: { played: 2, won: 1 } });
});

describe("the deal of a day", () => {
  test("is the one that was begun, whatever the level is now", async () => {
    const app = await visit(`?game=buchi&day=${TODAY}&level=easy`);
    win(app);
    await app.navigation.chooseLevel("hard");
    const today = await app.navigation.dealOfDay(gameNamed("buchi"), TODAY);
    const status = statusOf(today, app.navigation.savesOfDeal(today), app.store.loadHistory());
    expect([today.level, status]).toEqual(["easy", "won"]);
    expect((await app.navigation.dealOfDay(gameNamed("buchi"), "2026-12-24")).level).toBe("hard");
    expect(begunInTime(app.store.loadHistory())(dealHash(today), TODAY)).toBe(true);
  });

  test("is an easy one in Rimpiattino, but a link with no level keeps its deal, and a new game has no level", async () => {
    const app = await visit(`?day=${TODAY}`);
    expect(app.play.setup.value.deal).toBe(1000000361);
    await app.navigation.openDeal(app.navigation.dealOfDay(app.play.game.value, TODAY));
    expect(address(app)).toBe(`?game=rimpiattino&day=${TODAY}&level=easy`);
    expect(winningArrangements(app.play.setup.value.layout).length).toBeGreaterThanOrEqual(12);
    await app.navigation.newGame();
    expect(address(app)).toMatch(/^\?game=rimpiattino&deal=\d+$/);
  });
});

describe("a table is what was asked for", () => {
  test("a shared easy Buchi keeps its level, and its aces through a restart", async () => {
    const sender = await visit("?game=buchi&level=easy");
    const app = await visit(address(sender));
    playOn(app, 1);
    app.navigation.restart();
    expect(app.play.setup.value).toEqual(sender.play.setup.value);
    expect((await visit(`${BUCHI}&level=easy`)).play.setup.value.level).toBeUndefined();
  });

  test("a position typed again with two aces swapped is another table", async () => {
    const typed = `?game=buchi&layout=${gameNamed("buchi").deal(7).join(".")}`;
    const first = await visit(`${typed}&suits=BCDS`);
    playOn(first, 2);
    const { heads } = (await first.visit(`${typed}&suits=CBDS`)).play.state.value;
    expect(heads.join("")).toBe("CBDS");
  });

  test.each([
    ["a link that names only the game", "?game=lacune", () => {}],
    ["a level chosen from an endgame", "?game=lacune&stage=1", (app) => app.navigation.chooseLevel("easy")],
    ["a level chosen from a daily", `?game=lacune&day=${TODAY}`, (app) => app.navigation.chooseLevel("easy")],
  ])("%s keeps the player's rule", async (_, query, act) => {
    const app = await visit(query, { settings: { fill: "left", redeals: 1 } });
    await act(app);
    expect(app.play.setup.value.options).toMatchObject({ fill: "left", redeals: 1 });
  });
});

test.each([
  [
    "behind a dialog",
    (app) => app.dialogs.open(async () => ({ default: () => null })),
    (app) => app.dialogs.close(),
  ],
  ["in a hidden tab", (app) => app.setVisible(false), (app) => app.setVisible(true)],
])("the live verdict is no help while it is %s", async (_, hide, show) => {
  const app = await sitAt(BUCHI);
  await hide(app);
  app.changeSettings({ verdict: true });
  await app.clock.pass(1000);
  await app.device.settle();
  expect(app.play.session.value.helped).toBe(false);
  show(app);
  await app.clock.pass(1000);
  await vi.waitFor(() => expect(app.play.session.value.helped).toBe(true), 20_000);
});

test("in Enigma a wrong answer is a lost try, checked or played out by hand", async () => {
  const app = await visit("?game=enigma&deal=7");
  const [suits] = winningArrangements(app.play.setup.value.layout);
  function playAs(rows) {
    const fits = ({ move }) => rows[move.row - 1] === move.card.at(-1);
    while (app.play.outcome.value === "playing") app.play.makeMoves(app.play.choices.value.find(fits).move);
  }
  app.play.countWrongAnswer();
  playAs([...suits].reverse());
  app.play.goBackTo(0);
  playAs(suits);
  expect(tryNumber(app.play.session.value)).toBe(3);
  expect(figuresOf(app)).toMatchObject({ unhelped: { played: 3, won: 1 }, solvedAtFirstTry: 0, clean: 0 });
});

test("a reload is advised only while everything is stored", async () => {
  const device = createDevice();
  const app = await visit("?deal=3", { device });
  const silence = vi.spyOn(console, "error").mockImplementation(() => {});
  await app.notices.report(new Error("Offline"));
  silence.mockRestore();
  const [{ wording }] = app.notices.list.value;
  expect(wording()).toContain("Ricarica");
  device.isLocalFull = true;
  playOn(app, 1);
  expect(wording()).not.toMatch(/ricarica/i);
});
