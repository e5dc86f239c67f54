import { expect, test } from "vitest";
import { createDevice } from "../../../tests/device.ts";
import { record } from "../../../tests/records.ts";
import { played, playOn, setupOf } from "../../../tests/saves.ts";
import { recordsOf } from "../../engine/history.ts";
import { begin, leave, resume, undo } from "../../engine/session.ts";
import { statisticsOf } from "../../engine/statistics.ts";

// What imports do to a player's tries and figures is also held by tests/history-model.test.ts.

const NOTHING = {
  games: 0,
  kept: [],
  records: 0,
  challenges: 0,
  settings: 0,
  unread: { results: 0, games: 0, others: 0 },
};

const backupOf = async (store) => (await store.exportAll()).file;
const figuresOf = (store) => statisticsOf(store.loadHistory(), () => true);

/** A new device on which `act` was done. */
async function deviceAfter(act) {
  const store = await createDevice().open();
  await act(store);
  return store;
}

test("games from another device push out none of this one's", async () => {
  const fill = (store, first) => {
    for (let deal = first; deal < first + 24; deal++) {
      const save = played("buchi", deal, 5, deal);
      store.storeSave(deal % 2 ? save : leave(save, deal));
    }
  };
  const file = await backupOf(await deviceAfter((other) => fill(other, 100)));
  const store = await deviceAfter((own) => fill(own, 1));
  expect(await store.importAll(file)).toEqual({ ...NOTHING, games: 24 });
  store.storeSave(begin(setupOf("buchi", 999)));
  expect(store.listSaves()).toHaveLength(49);
  expect(await store.importAll(file)).toEqual(NOTHING);
});

test("a game goes on from where the other device took it, and one that went another way is named", async () => {
  const [shared, long] = [played("rimpiattino", 3, 2), played("lacune", 1, 12)];
  const theirs = [playOn(shared, 3, 2000), played("lacune", 1, 5, 9000)];
  const file = await backupOf(await deviceAfter((other) => theirs.forEach(other.storeSave)));
  const store = await deviceAfter((own) => [shared, long].forEach(own.storeSave));
  expect(await store.importAll(file)).toEqual({ ...NOTHING, games: 1, kept: [long.setup] });
  expect(store.loadSave(shared.setup).moves).toHaveLength(5);
  expect(store.loadSave(long.setup).moves).toEqual(long.moves);

  store.storeSave({ ...undo(resume(theirs[0])), playedSeq: store.nextOrder() });
  expect(await store.importAll(file)).toMatchObject({ games: 0 });
});

test("streaks of both devices outlast an import, go on from it, and end at the next loss", async () => {
  let now = 0;
  const [other, store] = await Promise.all([1, 2].map(() => createDevice().open(() => (now += 10))));
  other.addToHistory([record(1)]);
  store.addToHistory([record(2, { result: "lost" })]);
  other.addToHistory([record(3)]);
  const file = await backupOf(other);
  await store.importAll(file);
  expect(figuresOf(store)).toMatchObject({ streak: 2, bestStreak: 2, unhelped: { played: 3, won: 2 } });

  const newPhone = await deviceAfter(async (phone) => phone.importAll(await backupOf(store)));
  newPhone.addToHistory([record(4)]);
  expect(figuresOf(newPhone).streak).toBe(3);
  newPhone.addToHistory([record(5, { result: "lost" })]);
  await newPhone.importAll(file);
  expect(figuresOf(newPhone)).toMatchObject({ streak: 0, bestStreak: 3 });
});

test("a loss that was taken back does not return, here or there", async () => {
  const store = await deviceAfter((own) => own.addToHistory([record(1, { result: "left" })]));
  const before = await backupOf(store);
  store.addToHistory([{ kind: "resumed", game: "rimpiattino", deal: 1, id: "try-1" }]);
  expect(await store.importAll(before)).toEqual(NOTHING);
  const other = await createDevice().open();
  for (const file of [before, await backupOf(store), before]) await other.importAll(file);
  expect([store, other].map((each) => recordsOf(each.loadHistory()))).toEqual([[], []]);
});

test("a backup brings back statistics that were cleared", async () => {
  const store = await deviceAfter((own) => own.addToHistory([record(1), record(2)]));
  const [figures, file] = [figuresOf(store), await backupOf(store)];
  store.clearStatistics();
  expect(figuresOf(store)).toMatchObject({ streak: 0, unhelped: { played: 0 } });
  await store.importAll(file);
  expect(figuresOf(store)).toEqual(figures);
});

test("the first import brings the settings, and a second undoes no choice made here", async () => {
  const theirs = {
    quick: true,
    playerId: 7,
    tipsSeen: ["a"],
    stagesWon: ["x:1"],
    levels: { a: "hard", b: "hard" },
  };
  const file = await backupOf(await deviceAfter((other) => other.changeSettings(theirs)));
  const store = await createDevice().open();
  store.changeSettings({ tipsSeen: ["b"], stagesWon: ["x:2"], levels: { a: "easy" } });
  expect(await store.importAll(file)).toEqual({ ...NOTHING, settings: 5 });
  store.changeSettings({ quick: false });
  expect(await store.importAll(file)).toEqual(NOTHING);
  expect(store.loadSettings()).toMatchObject({
    quick: false,
    playerId: 7,
    tipsSeen: ["b", "a"],
    stagesWon: ["x:2", "x:1"],
    levels: { a: "easy", b: "hard" },
  });
});

test("an import says what it could not read, and brings the rest", async () => {
  const store = await deviceAfter((other) => {
    other.addToHistory([record(1), record(2)]);
    other.storeSave(played("buchi", 1, 3));
  });
  const text = await (await backupOf(store)).text();
  const damaged = text
    .replace(/"result":"won"/, '"result":"wno"')
    .replace('"game":"buchi"', '"game":"bucki"');
  expect(await (await deviceAfter(() => {})).importAll(new Blob([damaged]))).toMatchObject({
    records: 1,
    unread: { results: 1, games: 1, others: 0 },
  });
});
