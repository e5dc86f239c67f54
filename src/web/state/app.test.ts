import { describe, expect, test, vi } from "vitest";
import { rimpiattinoCases } from "../../../tests/cases.ts";
import { gameNamed, playOn, settle, visit, recordsIn } from "../../../tests/table.ts";
import { calendarOf, statusOf, streakOf } from "../../engine/calendar.ts";
import { printLink } from "../../engine/link.ts";
import { numberedSetup, withOptions } from "../../engine/setup.ts";
import { solve, start } from "../../index.ts";

const MINUTE = 60_000;
const DEAL = "?game=rimpiattino&deal=3";
const DAILY_BUCHI = "?game=buchi&day=2026-12-25";
const ringOfTwo = rimpiattinoCases.find(({ note }) => note === "BCDS loses by one ring of two");
const typed = (game, more = "") => `?game=${game}&layout=${ringOfTwo.layout.join(".")}${more}`;

const address = (app) => printLink(app.play.setup.value);
const results = (app) => recordsIn(app).map(({ result }) => result);
const streak = (app) => streakOf(calendarOf(app.store.loadHistory()), app.today.value);

/** Sets out the suits of Rimpiattino so that it is won, or so that it is lost. */
function arrangeTo(app, won) {
  const { arrangements } = solve(start("rimpiattino", app.play.setup.value.layout));
  app.navigation.retry({ suits: arrangements.find((each) => each.won === won).suits });
}

function playTo(app, won) {
  arrangeTo(app, won);
  playOn(app);
}

test("two pages share nothing", async () => {
  const [one, other] = [await visit(DEAL), await visit(`${DEAL}&lang=en`)];
  playOn(one, 2);
  expect([other.play.session.value.moves, one.i18n.language.value, other.i18n.language.value]).toEqual([
    [],
    "it",
    "en",
  ]);
});

describe("leaving a game", () => {
  test("before a move keeps the cards and counts nothing", async () => {
    const app = await visit();
    const dealt = app.play.board.value;
    app.navigation.restart();
    expect((await app.visit()).play.board.value).toEqual(dealt);
    await app.navigation.newGame();
    expect(results(app)).toEqual([]);
  });

  test.each(["newGame", "restart"])(
    "by %s is a loss that can be taken back, also after a reload",
    async (action) => {
      const first = await visit(DEAL);
      playOn(first, 2);
      const before = first.play.board.value;
      await first.navigation[action]();
      expect(results(first)).toEqual(["left"]);
      const app = await first.visit();
      app.navigation.takeBack();
      expect([app.play.board.value, results(app)]).toEqual([before, []]);
    },
  );

  test("can be taken back from the unfinished ones, through other games, until a move is made", async () => {
    const app = await visit(DEAL);
    const { setup } = app.play.session.value;
    playOn(app, 5);
    await app.navigation.newGame();
    await app.navigation.openGame(gameNamed("enigma"));
    expect(app.navigation.canRejoin(app.store.loadSave(setup))).toBe(true);
    await app.navigation.open(setup);
    expect([app.play.session.value.moves.length, results(app)]).toEqual([5, []]);
    playOn(app);
    expect(app.play.session.value.tries).toHaveLength(1);
  });

  test("stands after the next move, and playing the old game on is another try", async () => {
    const app = await visit(typed("rimpiattino", "&suits=DCBS"));
    const { setup } = app.play.session.value;
    playOn(app, 2);
    await app.navigation.newGame();
    playOn(app, 1);
    expect(app.navigation.canRejoin(app.store.loadSave(setup))).toBe(false);
    await app.navigation.open(setup);
    playOn(app);
    expect(recordsIn(app)).toMatchObject([{ result: "left" }, { result: "won", try: 2 }]);
  });

  test("cannot be taken back once that game was played on elsewhere", async () => {
    const app = await visit(DEAL);
    playOn(app, 1);
    await app.navigation.newGame();
    playOn(await app.visit(`${DEAL}&suits=SDCB`), 1);
    expect((await app.visit(address(app))).play.session.value.previous).toBeNull();
  });

  test("for a restart that lands on another game in progress can give that one back", async () => {
    const first = await visit(DEAL);
    playOn(first, 3);
    const app = await first.visit(`${DEAL}&suits=SDCB`);
    app.navigation.restart();
    expect(app.play.session.value.moves).toEqual([]);
    app.navigation.takeBack();
    expect(app.play.session.value.moves).toHaveLength(3);
  });

  test("by a link leaves it unfinished, and a bad link says why and opens it", async () => {
    const first = await visit(DEAL);
    playOn(first, 2);
    const app = await first.visit("?deal=<b>tre</b>");
    expect(app.notices.list.value[0].wording()).toContain(
      '"deal=<b>tre</b>"). Il numero della partita va da 1',
    );
    expect([app.play.session.value.moves.length, results(app)]).toEqual([2, []]);
  });
});

describe("notes", () => {
  const note = { mark: "crossed", suit: "C", row: 2 };

  test("make a game in progress, which a new game neither loses nor counts", async () => {
    const app = await visit("?game=enigma&deal=7");
    app.play.makeMoves(note);
    await app.navigation.newGame();
    app.navigation.takeBack();
    expect([address(app), app.play.session.value.moves, results(app)]).toEqual([
      "?game=enigma&deal=7",
      [note],
      [],
    ]);
  });

  test("outlast a restart of the cards", async () => {
    const app = await visit("?game=enigma&deal=7");
    app.play.makeMoves(note);
    playOn(app, 2);
    app.navigation.restart();
    expect(app.play.session.value.moves).toEqual([note]);
  });
});

describe("a deal's tries are one history", () => {
  test("its first link shows the win that other suits brought", async () => {
    const app = await visit(typed("rimpiattino"));
    while (app.play.outcome.value === "playing") {
      const isInOrder = ({ move }) => move.turn ?? "BCDS"[move.row - 1] === move.card.at(-1);
      app.play.makeMoves(app.play.choices.value.find(isInOrder).move);
    }
    expect(app.play.outcome.value).toBe("lost");
    playTo(app, true);
    expect((await app.visit(typed("rimpiattino"))).play.outcome.value).toBe("won");
  });

  test("a reload after a restart stays on the fresh table", async () => {
    const app = await visit(DEAL);
    playTo(app, true);
    app.navigation.restart();
    expect((await app.visit(address(app))).play.session.value.moves).toEqual([]);
  });

  test("a win has one record, however often it is undone and made again", async () => {
    const app = await visit(typed("enigma", "&suits=DCBS"));
    playOn(app);
    const [record] = recordsIn(app);
    app.input.undoMove();
    app.input.redoMove();
    expect(recordsIn(app)).toEqual([record]);
  });
});

describe("a table stays what it is", () => {
  test("through a change of rule and back, before a move or after", async () => {
    for (const moves of [0, 1]) {
      const app = await visit(`${DAILY_BUCHI}&suits=BCDS`);
      playOn(app, moves);
      app.navigation.changeRules({ fill: "left" });
      expect(app.play.setup.value.day).toBeUndefined();
      app.navigation.changeRules({ fill: "right" });
      expect([app.play.setup.value.day, app.play.session.value.moves.length]).toEqual(["2026-12-25", moves]);
      expect(results(app)).toEqual([]);
    }
  });

  test.each([DAILY_BUCHI, `${DAILY_BUCHI}&level=easy`])("when %s is opened by its number", async (link) => {
    const daily = await visit(link);
    const app = await daily.visit(`?game=buchi&deal=${daily.play.setup.value.deal}`);
    expect([address(app), app.play.board.value]).toEqual([link, daily.play.board.value]);
  });
});

describe("days", () => {
  const DAILY = "?game=rimpiattino&day=2026-12-25";

  test("three days running show as three, with a second try and a win after midnight", async () => {
    let app = await visit(DAILY);
    playTo(app, false);
    playTo(app, true);

    app.clock.jumpTo("2026-12-26T23:58");
    app = await app.visit();
    expect(address(app)).toBe("?game=rimpiattino&day=2026-12-26&level=easy");
    arrangeTo(app, true);
    playOn(app, 1);
    await app.clock.pass(3 * MINUTE);
    playOn(app);
    expect([app.today.value, streak(app)]).toEqual(["2026-12-27", 2]);

    await app.navigation.openDeal(app.navigation.dealOfDay(app.play.game.value, app.today.value));
    playTo(app, true);
    expect(streak(app)).toBe(3);
  });

  test("a day begun afterwards is won, but not done", async () => {
    const app = await visit("?game=rimpiattino&day=2026-12-24");
    playTo(app, true);
    expect([...calendarOf(app.store.loadHistory())]).toEqual([["2026-12-24", "late"]]);
  });

  test("the next morning opens a game that was not over", async () => {
    const app = await visit(DEAL);
    playOn(app, 1);
    app.clock.jumpTo("2026-12-26T08:00");
    expect(address(await app.visit())).toBe(DEAL);
  });

  test("a day's deal that was never touched gives way to today's", async () => {
    const app = await visit(DAILY);
    expect(address(await app.visit())).toBe(DAILY);
    app.clock.jumpTo("2026-12-26T08:00");
    expect(address(await app.visit())).toBe("?game=rimpiattino&day=2026-12-26&level=easy");
  });

  test("a deal shows as not begun, in progress, lost and won", async () => {
    const app = await visit(DAILY);
    const { setup } = app.play.session.value;
    const status = () => statusOf(setup, app.navigation.savesOfDeal(setup), app.store.loadHistory());
    const seen = [status()];
    arrangeTo(app, false);
    for (const step of [() => playOn(app, 1), () => playOn(app), () => playTo(app, true)]) {
      step();
      seen.push(status());
    }
    expect(seen).toEqual(["fresh", "playing", "lost", "won"]);
  });

  test("a day sent from Rome just after midnight opens in New York, and the day after it does not", async () => {
    vi.stubEnv("TZ", "America/New_York");
    const time = "2026-12-24T23:30Z";
    expect(address(await visit(DAILY, { time }))).toBe(DAILY);
    const early = await visit("?day=2026-12-26", { time });
    expect(early.notices.list.value[0].wording()).toContain("non è ancora arrivato");
  });
});

describe("the clock", () => {
  async function playedFor(happen) {
    const app = await visit(DEAL);
    await app.clock.pass(20_000);
    playOn(app, 1);
    await happen(app, app.clock);
    app.play.noteInput();
    playOn(app, 1);
    return Math.round((await app.visit()).play.elapsed() / 1000);
  }

  test("runs from the first move", async () => {
    expect(await playedFor((_, clock) => clock.pass(30_000))).toBe(30);
  });

  test("stops a minute after the last input", async () => {
    const waitTwice = async (app, clock) => {
      app.play.noteInput();
      await clock.pass(10 * MINUTE);
      app.play.noteInput();
      await clock.pass(5000);
    };
    expect(await playedFor(waitTwice)).toBe(65);
  });

  test.each([
    [
      "behind a dialog",
      (app) => app.dialogs.open(async () => ({ default: () => null })),
      (app) => app.dialogs.close(),
    ],
    ["out of sight", (app) => app.setVisible(false), (app) => app.setVisible(true)],
  ])("stops %s", async (_, leave, comeBack) => {
    const awayFor30 = async (app, clock) => {
      await clock.pass(5000);
      await leave(app);
      await clock.pass(30_000);
      comeBack(app);
    };
    expect(await playedFor(awayFor30)).toBe(5);
  });
});

describe("a deal that the solver proves late", () => {
  const services = { findWinnableDeal: () => 99 };
  const settings = { levels: { buchi: "any" } };

  test.each([
    ["arrives", () => {}, 99],
    ["gives way to a move", (app) => playOn(app, 1), 7],
    ["gives way to a later choice", (app) => app.navigation.open(numberedSetup(gameNamed("enigma"), 5)), 5],
  ])("%s", async (_, meanwhile, deal) => {
    const app = await visit("?game=buchi&deal=7&suits=BCDS", { services, settings });
    app.solver.hold();
    const dealing = app.navigation.newGame();
    await settle();
    await meanwhile(app);
    app.solver.release();
    await dealing;
    expect(app.play.setup.value.deal).toBe(deal);
  });
});

describe("moves that the table makes by itself", () => {
  async function running() {
    const app = await visit(`${DEAL}&suits=BCDS`, { prefersStillness: () => false });
    app.autoplay.run({ next: () => app.play.choices.value[0]?.move, pause: () => 100 });
    await app.clock.pass(250);
    return app;
  }

  test("wait behind a dialog", async () => {
    const app = await running();
    await app.dialogs.open(async () => ({ default: () => null }));
    await app.clock.pass(1000);
    expect(app.play.session.value.moves).toHaveLength(3);
    app.dialogs.close();
    await app.clock.pass(MINUTE);
    expect([app.play.outcome.value === "playing", app.autoplay.script.value]).toEqual([false, null]);
  });

  test("end at an undo", async () => {
    const app = await running();
    app.input.undoMove();
    await app.clock.pass(1000);
    expect([app.play.session.value.moves.length, app.autoplay.script.value]).toEqual([2, null]);
  });
});

test("a refusal, a selection and a hint's marks go with their position", async () => {
  const app = await visit(`${DEAL}&suits=BCDS`);
  app.input.tapAt({ row: 0, place: 1 });
  app.input.tapAt({ row: 1, place: 1 });
  app.selection.hinted.value = [
    { row: 0, place: 1 },
    { row: 1, place: 1 },
  ];
  expect([...app.overlay.marks.value.values()].join()).toMatch(/selected.*hinted refused/);
  playOn(app, 1);
  expect([app.overlay.marks.value.size, app.selection.message.value, app.overlay.paths.value]).toEqual([
    0,
    null,
    [],
  ]);
});

test("an undo that is barred says why", async () => {
  const app = await visit(DEAL);
  app.input.undoMove();
  expect(app.selection.message.value.wording()).toContain("nessuna mossa");
  playOn(app, 1);
  app.input.undoMove();
  expect([app.selection.message.value.wording(), app.play.session.value.moves.length]).toEqual([
    expect.stringContaining("fila"),
    1,
  ]);
});

test("the picker returns to a blocked game that can be undone, but not to a lost game of luck", async () => {
  const app = await visit("?game=buchi&deal=7&suits=BCDS");
  playOn(app);
  await app.navigation.open(withOptions(numberedSetup(gameNamed("rimpiattino"), 3), { suits: "BCDS" }));
  playOn(app);
  expect(app.play.outcome.value).toBe("lost");
  await app.navigation.openGame(gameNamed("buchi"));
  expect([app.play.setup.value.deal, app.play.outcome.value]).toEqual([7, "lost"]);
  await app.navigation.openGame(gameNamed("rimpiattino"));
  expect(app.play.outcome.value).toBe("playing");
});
