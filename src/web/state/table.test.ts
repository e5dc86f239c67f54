import { afterEach, describe, expect, test, vi } from "vitest";
import { rimpiattinoCases } from "../../../tests/cases.ts";
import { gameNamed, playOn, settle, visit } from "../../../tests/table.ts";
import { calendarOf, statusOf, streakOf } from "../../engine/calendar.ts";
import { printLink } from "../../engine/link.ts";
import { numberedSetup, withOptions } from "../../engine/setup.ts";
import { solve, start } from "../../index.ts";
import { resultLine } from "../parts/share.ts";

afterEach(() => vi.unstubAllEnvs());

const MINUTE = 60_000;
const DEAL = "?game=rimpiattino&deal=3";
const DAILY_BUCHI = "?game=buchi&day=2026-12-25";
const ringOfTwo = rimpiattinoCases.find(({ note }) => note === "BCDS loses by one ring of two");
const typed = (game, more = "") => `?game=${game}&layout=${ringOfTwo.layout.join(".")}${more}`;

const address = (table) => printLink(table.setup.value);
const results = async (table) => (await table.store.loadRecords()).map(({ result }) => result);
const shared = (table) => resultLine(table.texts.value, table.session.value);
const streak = async (table) => streakOf(calendarOf(await table.store.loadRecords()), table.today.value);

/** Sets out the suits of Rimpiattino so that it is won, or so that it is lost. */
function arrangeTo(table, won) {
  const { arrangements } = solve(start("rimpiattino", table.setup.value.layout));
  table.retry({ suits: arrangements.find((each) => each.won === won).suits });
}

function playTo(table, won) {
  arrangeTo(table, won);
  playOn(table);
}

test("two tables share nothing", async () => {
  const [one, other] = [await visit(DEAL), await visit(`${DEAL}&lang=en`)];
  playOn(one, 2);
  expect([other.session.value.moves, one.language.value, other.language.value]).toEqual([[], "it", "en"]);
});

describe("leaving a game", () => {
  test("before a move keeps the cards and counts nothing", async () => {
    const table = await visit();
    const dealt = table.board.value;
    table.restart();
    expect((await table.visit()).board.value).toEqual(dealt);
    await table.newGame();
    expect(await results(table)).toEqual([]);
  });

  test.each(["newGame", "restart"])(
    "by %s is a loss that can be taken back, also after a reload",
    async (action) => {
      const first = await visit(DEAL);
      playOn(first, 2);
      const before = first.board.value;
      await first[action]();
      expect(await results(first)).toEqual(["left"]);
      const table = await first.visit();
      table.takeBack();
      expect([table.board.value, await results(table)]).toEqual([before, []]);
    },
  );

  test("can be taken back from the unfinished ones, through other games, until a move is made", async () => {
    const table = await visit(DEAL);
    const { setup } = table.session.value;
    playOn(table, 5);
    await table.newGame();
    await table.openGame(gameNamed("enigma"));
    expect(table.canRejoin(table.store.loadSave(setup))).toBe(true);
    await table.open(setup);
    expect([table.session.value.moves.length, await results(table)]).toEqual([5, []]);
    playOn(table);
    expect(table.session.value.tries).toHaveLength(1);
  });

  test("stands after the next move, and playing the old game on is another try", async () => {
    const table = await visit(typed("rimpiattino", "&suits=DCBS"));
    const { setup } = table.session.value;
    playOn(table, 2);
    await table.newGame();
    playOn(table, 1);
    expect(table.canRejoin(table.store.loadSave(setup))).toBe(false);
    await table.open(setup);
    playOn(table);
    expect(await table.store.loadRecords()).toMatchObject([{ result: "left" }, { result: "won", try: 2 }]);
  });

  test("cannot be taken back once that game was played on elsewhere", async () => {
    const table = await visit(DEAL);
    playOn(table, 1);
    await table.newGame();
    playOn(await table.visit(`${DEAL}&suits=SDCB`), 1);
    expect((await table.visit(address(table))).session.value.previous).toBeNull();
  });

  test("for a restart that lands on another game in progress can give that one back", async () => {
    const first = await visit(DEAL);
    playOn(first, 3);
    const table = await first.visit(`${DEAL}&suits=SDCB`);
    table.restart();
    expect(table.session.value.moves).toEqual([]);
    table.takeBack();
    expect(table.session.value.moves).toHaveLength(3);
  });

  test("by a link leaves it unfinished, and a bad link says why and opens it", async () => {
    const first = await visit(DEAL);
    playOn(first, 2);
    const table = await first.visit("?deal=<b>tre</b>");
    expect(table.notices.value[0].wording()).toContain('"deal=<b>tre</b>"). Il numero della partita va da 1');
    expect([table.session.value.moves.length, await results(table)]).toEqual([2, []]);
  });
});

describe("notes", () => {
  const note = { mark: "crossed", suit: "C", row: 2 };

  test("make a game in progress, which a new game neither loses nor counts", async () => {
    const table = await visit("?game=enigma&deal=7");
    table.makeMoves(note);
    await table.newGame();
    table.takeBack();
    expect([address(table), table.session.value.moves, await results(table)]).toEqual([
      "?game=enigma&deal=7",
      [note],
      [],
    ]);
  });

  test("outlast a restart of the cards", async () => {
    const table = await visit("?game=enigma&deal=7");
    table.makeMoves(note);
    playOn(table, 2);
    table.restart();
    expect(table.session.value.moves).toEqual([note]);
  });
});

describe("a deal's tries are one history", () => {
  test("its first link shows the win that other suits brought", async () => {
    const table = await visit(typed("rimpiattino"));
    while (table.outcome.value === "playing") {
      const isInOrder = ({ move }) => move.turn ?? "BCDS"[move.row - 1] === move.card.at(-1);
      table.makeMoves(table.choices.value.find(isInOrder).move);
    }
    expect(table.outcome.value).toBe("lost");
    playTo(table, true);
    expect((await table.visit(typed("rimpiattino"))).outcome.value).toBe("won");
  });

  test("a reload after a restart stays on the fresh table", async () => {
    const table = await visit(DEAL);
    playTo(table, true);
    table.restart();
    expect((await table.visit(address(table))).session.value.moves).toEqual([]);
  });

  test("a win has one record, however often it is undone and made again", async () => {
    const table = await visit(typed("enigma", "&suits=DCBS"));
    playOn(table);
    const [record] = await table.store.loadRecords();
    table.undoMove();
    table.redoMove();
    expect(await table.store.loadRecords()).toEqual([record]);
  });
});

describe("a table stays what it is", () => {
  test("through a change of rule and back, before a move or after", async () => {
    for (const moves of [0, 1]) {
      const table = await visit(`${DAILY_BUCHI}&suits=BCDS`);
      playOn(table, moves);
      table.changeRules({ fill: "left" });
      expect(table.setup.value.day).toBeUndefined();
      table.changeRules({ fill: "right" });
      expect([table.setup.value.day, table.session.value.moves.length]).toEqual(["2026-12-25", moves]);
      expect(await results(table)).toEqual([]);
    }
  });

  test.each([DAILY_BUCHI, `${DAILY_BUCHI}&level=easy`])("when %s is opened by its number", async (link) => {
    const daily = await visit(link);
    const table = await daily.visit(`?game=buchi&deal=${daily.setup.value.deal}`);
    expect([address(table), table.board.value]).toEqual([link, daily.board.value]);
  });
});

describe("days", () => {
  const DAILY = "?game=rimpiattino&day=2026-12-25";

  test("three days running show as three, with a second try and a win after midnight", async () => {
    let table = await visit(DAILY);
    playTo(table, false);
    playTo(table, true);

    table.clock.jumpTo("2026-12-26T23:58");
    table = await table.visit();
    expect(address(table)).toBe("?game=rimpiattino&day=2026-12-26");
    arrangeTo(table, true);
    playOn(table, 1);
    await table.clock.pass(3 * MINUTE);
    playOn(table);
    expect([table.today.value, await streak(table)]).toEqual(["2026-12-27", 2]);

    await table.openDeal(table.dealOfDay(table.game.value, table.today.value));
    playTo(table, true);
    expect(await streak(table)).toBe(3);
  });

  test("a day begun afterwards is won, but not done", async () => {
    const table = await visit("?game=rimpiattino&day=2026-12-24");
    playTo(table, true);
    expect([...calendarOf(await table.store.loadRecords())]).toEqual([["2026-12-24", "late"]]);
  });

  test("the next morning opens a game that was not over", async () => {
    const table = await visit(DEAL);
    playOn(table, 1);
    table.clock.jumpTo("2026-12-26T08:00");
    expect(address(await table.visit())).toBe(DEAL);
  });

  test("a day's deal that was never touched gives way to today's", async () => {
    const table = await visit(DAILY);
    expect(address(await table.visit())).toBe(DAILY);
    table.clock.jumpTo("2026-12-26T08:00");
    expect(address(await table.visit())).toBe("?game=rimpiattino&day=2026-12-26");
  });

  test("a deal shows as not begun, in progress, lost and won", async () => {
    const table = await visit(DAILY);
    const { setup } = table.session.value;
    const status = async () => statusOf(setup, table.savesOfDeal(setup), await table.store.loadRecords());
    const seen = [await status()];
    arrangeTo(table, false);
    for (const step of [() => playOn(table, 1), () => playOn(table), () => playTo(table, true)]) {
      step();
      seen.push(await status());
    }
    expect(seen).toEqual(["fresh", "playing", "lost", "won"]);
  });

  test("a day sent from Rome just after midnight opens in New York, and the day after it does not", async () => {
    vi.stubEnv("TZ", "America/New_York");
    const time = "2026-12-24T23:30Z";
    expect(address(await visit(DAILY, { time }))).toBe(DAILY);
    const early = await visit("?day=2026-12-26", { time });
    expect(early.notices.value[0].wording()).toContain("non è ancora arrivato");
  });
});

describe("the clock", () => {
  async function playedFor(happen) {
    const table = await visit(DEAL);
    await table.clock.pass(20_000);
    playOn(table, 1);
    await happen(table, table.clock);
    table.noteInput();
    playOn(table, 1);
    return Math.round((await table.visit()).elapsed() / 1000);
  }

  test("runs from the first move", async () => {
    expect(await playedFor((_, clock) => clock.pass(30_000))).toBe(30);
  });

  test("stops a minute after the last input", async () => {
    const waitTwice = async (table, clock) => {
      table.noteInput();
      await clock.pass(10 * MINUTE);
      table.noteInput();
      await clock.pass(5000);
    };
    expect(await playedFor(waitTwice)).toBe(65);
  });

  test.each([
    [
      "behind a dialog",
      (table) => table.openDialog(async () => ({ default: () => null })),
      (table) => table.closeDialog(),
    ],
    ["out of sight", (table) => table.setVisible(false), (table) => table.setVisible(true)],
  ])("stops %s", async (_, leave, comeBack) => {
    const awayFor30 = async (table, clock) => {
      await clock.pass(5000);
      await leave(table);
      await clock.pass(30_000);
      comeBack(table);
    };
    expect(await playedFor(awayFor30)).toBe(5);
  });
});

describe("a deal that the solver proves late", () => {
  const services = { findWinnableDeal: () => 99 };
  const settings = { levels: { buchi: "any" } };

  test.each([
    ["arrives", () => {}, 99],
    ["gives way to a move", (table) => playOn(table, 1), 7],
    ["gives way to a later choice", (table) => table.open(numberedSetup(gameNamed("enigma"), 5)), 5],
  ])("%s", async (_, meanwhile, deal) => {
    const table = await visit("?game=buchi&deal=7&suits=BCDS", { services, settings });
    table.solver.hold();
    const dealing = table.newGame();
    await settle();
    await meanwhile(table);
    table.solver.release();
    await dealing;
    expect(table.setup.value.deal).toBe(deal);
  });
});

describe("moves that the table makes by itself", () => {
  async function running() {
    const table = await visit(`${DEAL}&suits=BCDS`, { prefersStillness: () => false });
    table.autoplay.run({ name: "test", next: () => table.choices.value[0]?.move, pause: () => 100 });
    await table.clock.pass(250);
    return table;
  }

  test("wait behind a dialog", async () => {
    const table = await running();
    await table.openDialog(async () => ({ default: () => null }));
    await table.clock.pass(1000);
    expect(table.session.value.moves).toHaveLength(3);
    table.closeDialog();
    await table.clock.pass(MINUTE);
    expect([table.outcome.value === "playing", table.autoplay.script.value]).toEqual([false, null]);
  });

  test("end at an undo", async () => {
    const table = await running();
    table.undoMove();
    await table.clock.pass(1000);
    expect([table.session.value.moves.length, table.autoplay.script.value]).toEqual([2, null]);
  });
});

test("a refusal, a selection and a hint's marks go with their position", async () => {
  const table = await visit(`${DEAL}&suits=BCDS`);
  table.tapAt({ row: 0, place: 1 });
  table.tapAt({ row: 1, place: 1 });
  table.hinted.value = [
    { row: 1, place: 1 },
    { row: 2, place: 2 },
  ];
  expect([...table.marks.value.values()].join()).toMatch(/selected.*hinted refused/);
  playOn(table, 1);
  expect([table.marks.value.size, table.message.value, table.paths.value]).toEqual([0, null, []]);
});

test("an undo that is barred says why", async () => {
  const table = await visit(DEAL);
  table.undoMove();
  expect(table.message.value.wording()).toContain("nessuna mossa");
  playOn(table, 1);
  table.undoMove();
  expect([table.message.value.wording(), table.session.value.moves.length]).toEqual([
    expect.stringContaining("fila"),
    1,
  ]);
});

test("the picker returns to a blocked game that can be undone, but not to a lost game of luck", async () => {
  const table = await visit("?game=buchi&deal=7&suits=BCDS");
  playOn(table);
  await table.open(withOptions(numberedSetup(gameNamed("rimpiattino"), 3), { suits: "BCDS" }));
  playOn(table);
  expect(table.outcome.value).toBe("lost");
  await table.openGame(gameNamed("buchi"));
  expect([table.setup.value.deal, table.outcome.value]).toEqual([7, "lost"]);
  await table.openGame(gameNamed("rimpiattino"));
  expect(table.outcome.value).toBe("playing");
});

describe("a shared result", () => {
  test("has a mark for each try, and help that comes after the win does not change it", async () => {
    const table = await visit("?game=rimpiattino&day=2026-12-25");
    expect(shared(table)).toBe("Rimpiattino, 25 dicembre 2026: ti riesce?");
    playTo(table, false);
    expect(shared(table)).toMatch(/: ❌ \d+\/36$/);
    playTo(table, true);
    table.markHelped();
    expect(shared(table)).toBe("Rimpiattino, 25 dicembre 2026: ❌✅");
    expect(await table.store.loadRecords()).toMatchObject([{ helped: false }, { helped: false }]);
  });

  test("owns up to help, and to a loss that was undone", async () => {
    const table = await visit(typed("enigma"));
    const playAs = (suits) => {
      while (table.outcome.value === "playing")
        table.makeMoves(
          table.choices.value.find(({ move }) => suits[move.row - 1] === move.card.at(-1)).move,
        );
    };
    playAs("BCDS");
    while (table.session.value.moves.length > 0) table.undoMove();
    table.markHelped();
    playAs("DCBS");
    expect(shared(table)).toMatch(/: ❌✅ con aiuto$/);
  });

  test("tells a clean win", async () => {
    const table = await visit(typed("enigma", "&suits=DCBS"));
    playOn(table);
    expect(shared(table)).toMatch(/: ✅ senza aiuti né annullamenti$/);
  });
});
