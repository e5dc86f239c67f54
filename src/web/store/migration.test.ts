import { expect, test, vi } from "vitest";
import { createDevice, exported, fixture, setAsideIn } from "../../../tests/device.ts";
import { record } from "../../../tests/records.ts";
import { playOn } from "../../../tests/saves.ts";
import { hashText } from "../../cards/shuffle.ts";
import { calendarOf } from "../../engine/calendar.ts";
import { pastOf, recordsOf } from "../../engine/history.ts";
import { newTryId } from "../../engine/record.ts";
import { replace, resume, stateOf } from "../../engine/session.ts";
import { statisticsOf } from "../../engine/statistics.ts";
import { openFacts } from "../../engine/storage/facts.ts";
import { encodeSave, saveKey } from "../../engine/storage/save.ts";
import { GAMES } from "../../games/index.ts";

const browserOf = (version) => JSON.parse(fixture(`v${version}/browser.json`));
const backupOf = (version) => JSON.parse(fixture(`v${version}/backup.json`)).data;
const wrap = (data, version = 1) => JSON.stringify({ app: "rimpiattino", version, data });
const byId = (a, b) => a.id.localeCompare(b.id);
const recordsIn = (store) => recordsOf(store.loadHistory());

async function importing(data, version) {
  const store = await createDevice().open();
  await store.importAll(new Blob([wrap(data, version)]));
  return store;
}

function expectSave(save, old) {
  const { game, layout, options, deal, day, stage, given, grade, level = grade } = old.setup;
  const { undone, tryId, elapsed, played, pencilled, proof = old.memo.proof, undos = 0, setbacks = 0 } = old;
  expect({ ...save.setup, game: save.setup.game.id, options }).toEqual({
    ...{ game, layout, options, deal, day, stage, given, level },
  });
  expect(options).toMatchObject(save.setup.options);
  expect(save).toMatchObject({ undone, tryId, elapsed, undos, setbacks, playedAt: played });
  expect(save.result).toBe(old.tries.find(({ id }) => id === tryId)?.result ?? null);
  expect(save.moves.filter((move) => !pencilled || !move.mark)).toEqual(old.moves);
  if (pencilled) expect(stateOf(resume(save)).chosen ?? pencilled).toEqual(pencilled);
  expect(save.memo).toMatchObject(old.memo ?? (proof.length > 0 ? { proof } : {}));
  if (old.previous) expectSave(save.previous, old.previous);
}

/** Against the data of format 1 or 2, as a backup holds it. */
function expectWhole(
  store,
  { settings: { grade, lessonsSeen, clock, clockInLuck, ...settings }, saves, records },
) {
  const levels = grade ? { lacune: grade, buchi: grade } : settings.levels;
  const clockShown = clock === false ? "never" : clockInLuck ? "always" : "skill";
  expect(store.loadSettings()).toMatchObject({ ...settings, levels, clockShown, tipsSeen: lessonsSeen });
  const listed = store.listSaves();
  expect(listed).toHaveLength(saves.length);
  for (const old of saves) {
    const save = store.loadSave(listed.find(({ storedSeq }) => storedSeq === old.updated).setup);
    expectSave(save, old);
    const past = pastOf(store.loadHistory(save.setup));
    for (const [index, { id, result, heads }] of old.tries.entries())
      expect(past.tries[index]).toMatchObject({ id, try: index + 1, result, ...(result && { heads }) });
    if (old.helped) expect(past.helped).toBe(true);
    if (old.begunOn) expect(past.beginnings.map(({ on }) => on)).toContain(old.begunOn);
  }
  const migrated = records
    .filter(({ withdrawn }) => !withdrawn)
    .map(({ fill, redeals, ...rest }) => ({
      rules: ["lacune", "buchi"].includes(rest.game) ? { fill, redeals } : {},
      ...rest,
    }));
  expect(recordsIn(store).sort(byId)).toMatchObject(migrated.sort(byId));
  expect(store.faults).toEqual([]);
}

const first = browserOf(1);
const oldKey = (start) => Object.keys(first.local).find((key) => key.startsWith(`rimpiattino:${start}`));
const oldData = (start) => JSON.parse(first.local[oldKey(start)]).data;
const firstData = {
  settings: oldData("settings"),
  saves: Object.keys(first.local).flatMap((key) => (key.includes(":save:") ? oldData(key.slice(12)) : [])),
  records: first.buckets.flatMap(([, records]) => records),
};

test.each([
  [1, firstData],
  [2, backupOf(2)],
])("a browser's storage of format %i opens whole, then and at the next visit", async (version, data) => {
  const device = await createDevice().restore(version, browserOf(version));
  for (let visit = 0; visit < 2; visit++) {
    const store = await device.open();
    expectWhole(store, data);
    expect(store.loadLastPlayed().setup).toMatchObject({ deal: 3, options: { fill: "left", redeals: 2 } });
    expect(await setAsideIn(store)).toEqual(Object.values(data.setAside ?? {}));
    await device.settle();
  }
  expect(Object.keys(device.local)).toEqual([]);
});

test("a backup of format 1 opens whole, with a level, pencil marks and a record of Lacune", async () => {
  const data = backupOf(1);
  data.saves[0].setup.grade = "hard";
  const enigma = data.saves.find(({ setup, moves }) => setup.game === "enigma" && moves.length);
  enigma.pencilled = [null, "C", null, "S"];
  data.records.push({ ...data.records[0], id: "gaps", deal: 5, game: "lacune", fill: "both", redeals: 1 });
  expectWhole(await importing(data, 1), data);
});

test("a backup of format 2 opens whole, and adds nothing to the browser that made it", async () => {
  expectWhole(await importing(backupOf(2), 2), backupOf(2));
  const store = await (await createDevice().restore(2, browserOf(2))).open();
  const report = await store.importAll(new Blob([fixture("v2/backup.json")]));
  expect(report).toEqual({
    games: 0,
    kept: [],
    records: 0,
    challenges: 0,
    settings: 0,
    unread: { results: 0, games: 0, others: 1 },
  });
  expectWhole(store, backupOf(2));
});

test("format 3 opens whole, from a browser with what still waited in its journal, and from a backup", async () => {
  const { items, history } = backupOf(3);
  const stored = await (await createDevice().restore(3, browserOf(3))).open();
  for (const store of [stored, await importing(backupOf(3), 3)]) {
    const saves = store.listSaves().map(({ setup }) => [saveKey(setup), encodeSave(store.loadSave(setup))]);
    const settings = Object.entries(store.loadSettings()).map(([name, value]) => [`setting:${name}`, value]);
    const read = Object.fromEntries([...saves, ...settings]);
    for (const [key, item] of Object.entries(items))
      if (!/^rival:|playerName/.test(key)) expect([key, read[key]]).toMatchObject([key, item]);
    const facts = openFacts(GAMES, store.items);
    expect(facts.players().map(({ id, name }) => [name, id === store.loadSettings().playerId])).toEqual(
      expect.arrayContaining([
        ["Anna", false],
        [items["setting:playerName"], true],
      ]),
    );
    const { performance, own } = Object.values(items).find((item) => item.performance);
    expect(
      facts
        .challenges()
        .flatMap(({ results }) => results.map((result) => result.performance.try))
        .sort(),
    ).toEqual([own.try, performance.try]);
    expect(store.loadHistory().length).toBeGreaterThanOrEqual(history.length);
    expect(statisticsOf(store.loadHistory(), () => true)).toMatchObject({ solved: 3, streak: 2 });
    expect([[...calendarOf(store.loadHistory())], store.faults]).toEqual([[["2026-12-25", "done"]], []]);
  }
});

test.each([
  [{}, "skill"],
  [{ clock: true, clockInLuck: false }, "skill"],
  [{ clockInLuck: true }, "always"],
  [{ clock: false }, "never"],
  [{ clock: false, clockInLuck: true }, "never"],
])("format 3's clock settings %j become %s, and a later choice stays", async (old, clockShown) => {
  const items = Object.entries(old).map(([name, value]) => [`setting:${name}`, value]);
  const device = await createDevice().restore(3, { data: items.map(([key, value]) => [key, `1:${value}`]) });
  const backup = { device: "old", items: Object.fromEntries(items), history: [] };
  const store = await device.open();
  for (const each of [store, await importing(backup, 3)])
    expect(each.loadSettings()).toMatchObject({ clockShown });
  store.changeSettings({ clockShown: "skill" });
  await device.settle();
  expect((await device.open()).loadSettings().clockShown).toBe("skill");
});

test("format 4 opens whole, from a browser and from a backup", async () => {
  const { items, history } = backupOf(4);
  const stored = await (await createDevice().restore(4, browserOf(4))).open();
  for (const store of [stored, await importing(backupOf(4), 4)]) {
    const facts = openFacts(GAMES, store.items);
    expect([facts.players(), facts.groups(), facts.challenges()].map(({ length }) => length)).toEqual([
      5, 2, 4,
    ]);
    expect((await exported(store)).items).toMatchObject(items);
    expect(store.loadHistory().length).toBeGreaterThanOrEqual(history.length);
    expect([store.loadSettings().clockShown, store.faults]).toEqual(["always", []]);
  }
});

test("format 2's figures stay: imports broke no streak, evicted tries were no first ones, days went by their start", async () => {
  const day = (date, time) => ({ origin: "past-day", day: date, id: newTryId(+new Date(time), 1) });
  const records = [
    record(1, { arrival: 1 }),
    record(2),
    record(3, { arrival: 2, result: "left" }),
    record(4),
    record(5, { deal: 4, elapsed: 1 }),
    record(6, day("2026-12-23", "2026-12-23T23:58")),
    record(7, day("2026-12-24", "2026-12-25T00:01")),
  ];
  const history = (await (await createDevice().restore(2, { buckets: [[0, records]] })).open()).loadHistory();
  expect(statisticsOf(history, () => true)).toMatchObject({ streak: 3, bestStreak: 3, bestTime: 60_000 });
  expect([...calendarOf(history).values()]).toEqual(["done", "late"]);
});

test("tries whose statistics had been cleared stay in their deal's past, and count in no figure", async () => {
  const store = await importing({ ...backupOf(2), records: [] }, 2);
  const { setup } = store.listSaves("rimpiattino").find(({ result }) => result === "won");
  expect(pastOf(store.loadHistory(setup)).tries).toMatchObject([{ result: "lost" }, { result: "won" }]);
  expect(recordsIn(store)).toEqual([]);
});

test("what cannot be read is set aside, and the rest opens", async () => {
  const local = { ...first.local, [oldKey("save:buchi")]: "{torn", "rimpiattino:aside:5:last": "12" };
  const buckets = [...first.buckets, [0, [{ id: "torn" }]]];
  const store = await (await createDevice().restore(1, { local, buckets })).open();
  expect([store.faults, store.listSaves().length, recordsIn(store).length]).toEqual([["damaged"], 5, 3]);
  expect((await setAsideIn(store)).sort()).toEqual(["12", '{"id":"torn"}', "{torn"]);
});

test("what format 2 had taken over from format 1 does not come back", async () => {
  const adopted = Object.entries(first.local).map(([key, text]) => hashText(key + text));
  const items = [["format1:adopted", `1:${JSON.stringify(adopted)}`]];
  const store = await (await createDevice().restore(2, { local: first.local, items })).open();
  const { items: kept, history } = await exported(store);
  expect([kept, history]).toEqual([{}, []]);
});

/** This release, and beside it a tab of format 1 or 2 on a game of Buchi. `leaves` is followed by a new start. */
async function besideOldTab(version) {
  const device = await createDevice().restore(version, browserOf(version));
  const store = await device.open();
  const old = version === 1 ? oldData("save:buchi") : backupOf(2).saves.find(({ setup }) => setup.deal === 5);
  const start = store.listSaves("buchi").find(({ storedSeq }) => storedSeq === old.updated);

  async function leaves(key, data) {
    device.local[version === 1 ? `rimpiattino:${key}` : `rimpiattino:2:${key}`] =
      version === 1 ? wrap(data) : `1:${JSON.stringify(data)}`;
    return device.open();
  }

  async function leavesSave(changes) {
    return (await leaves(saveKey(start.setup), { ...old, ...changes })).loadSave(start.setup);
  }

  const moved = (count, after) => {
    const { moves, storedSeq: updated, playedSeq: played } = playOn(start, count, start.playedSeq + after, 1);
    return { moves, updated, played };
  };
  return { store, start, leaves, leavesSave, moved };
}

test.each([1, 2])(
  "the moves that a tab of format %i leaves behind arrive, and wipe out none",
  async (version) => {
    const { store, start, leavesSave, moved } = await besideOldTab(version);
    const own = playOn(start, 5, start.playedSeq + 10);
    store.storeSave(own);
    expect(await leavesSave({ updated: start.playedSeq + 20 })).toMatchObject({
      moves: own.moves,
      previous: null,
    });
    const later = moved(1, 30);
    expect(await leavesSave(later)).toMatchObject({ moves: later.moves, previous: { moves: own.moves } });
  },
);

test.each([1, 2])("a tab of format %i that only shows a game does not undo a restart", async (version) => {
  const { store, start, leavesSave } = await besideOldTab(version);
  store.storeSave(replace(start, start.setup, start.playedSeq + 10));
  const save = await leavesSave({ updated: start.playedSeq + 20 });
  expect(save).toMatchObject({ moves: [], previous: { moves: start.moves } });
});

test("the settings and results that an old tab leaves behind arrive, once", async () => {
  const { store, leaves } = await besideOldTab(1);
  store.changeSettings({ fourColours: false });
  const settings = (await leaves("settings", { ...oldData("settings"), clock: false })).loadSettings();
  expect(settings).toMatchObject({ fourColours: false, clockShown: "never" });
  const left = firstData.records.find(({ result }) => result === "left");
  await leaves("journal:new", { record: { ...firstData.records[1], id: "new" }, withdrawn: false });
  const next = await leaves("journal:back", { record: { ...left, at: left.at + 1 }, withdrawn: true });
  expect(recordsIn(next).map(({ result }) => result)).toEqual(["lost", "won", "won"]);
  next.clearStatistics();
  expect(recordsIn(await leaves("last", "save:none"))).toEqual([]);

  const second = await besideOldTab(2);
  expect(recordsIn(await second.leaves("record:new", record(1)))).toHaveLength(5);
});

test("a frozen old tab that blocks the upgrade costs no game, and no record once it lets go", async () => {
  const device = await createDevice().restore(1, first);
  const frozen = await device.connect(1);
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const opening = device.open();
  await vi.runOnlyPendingTimersAsync();
  const store = await opening;
  const [buchi] = store.listSaves("buchi");
  const further = playOn(buchi, 1, buchi.playedSeq + 1);
  store.storeSave(further);
  expect([store.isAllStored(), recordsIn(store)]).toEqual([true, []]);
  frozen.close();
  await device.settle();
  await device.settle();
  for (const tab of [store, await device.open()])
    expect([tab.loadSave(further.setup).moves, recordsIn(tab).length]).toEqual([further.moves, 3]);
});
