import fc from "fast-check";
import { expect, test } from "vitest";
import { calendarOf } from "../src/engine/calendar.ts";
import { localDay } from "../src/engine/daily.ts";
import { isInPlay, tryNumber } from "../src/engine/session.ts";
import { dealKey, isSameSetup, numberedSetup, withOptions } from "../src/engine/setup.ts";
import { statisticsOf } from "../src/engine/statistics.ts";
import { savesToEvict } from "../src/engine/storage/eviction.ts";
import { saveKey } from "../src/engine/storage/save.ts";
import { winningArrangements } from "../src/games/rimpiattino/arrangements.ts";
import { solve, start } from "../src/index.ts";
import { gameNamed, recordsIn, visit } from "./table.ts";

// Two devices with two tabs each play through the page's own state. Beside them each device has a diary,
// a plain list of what has happened, and after every step each tab must say what its diary says.

const RANK = [null, "left", "lost", "won"];
const LONGEST_GAME = 60;
const HOUR = 3_600_000;

const BUCHI = withOptions(numberedSetup(gameNamed("buchi"), 12), { suits: "BCDS" });
const BUCHI_WIN = solve(start("buchi", BUCHI.layout, { suits: "BCDS" })).moves;

const newDiary = () => ({
  /** By id: `{deal, day, number, result, helped, score}`, and `leavings`, the steps at which it was left or taken back. */
  tries: new Map(),
  helped: new Set(),
  /** By deal, the first day on which it was begun. */
  begunOn: new Map(),
  /** The tries left since the last move. */
  justLeft: new Set(),
  /** The wins in a row at the last import, and the ids of the tries that have ended here since. */
  carried: 0,
  ended: [],
});

const figuresOf = (app) => statisticsOf(app.store.loadHistory(), () => true);
const today = (app) => localDay(app.clock.now());

function noteBegun(diary, deal, day) {
  if (day <= (diary.begunOn.get(deal) ?? day)) diary.begunOn.set(deal, day);
}

/** A try that ends anew goes to the end of the list. If it had ended before an import, the carried streak is unknown. */
function setResult(diary, id, result) {
  const own = diary.tries.get(id);
  if (own.result && !diary.ended.includes(id)) diary.carried = null;
  diary.ended = [...diary.ended.filter((other) => other !== id), ...(result ? [id] : [])];
  Object.assign(own, { result, helped: diary.helped.has(own.deal) });
}

function makeMoves({ app, diary }, moves) {
  if (moves.length === 0) return;
  app.play.makeMoves(...moves);
  const { setup, tryId, begun } = app.play.session.value;
  if (!begun) return;
  diary.justLeft.clear();
  const deal = dealKey(setup);
  if (!diary.tries.has(tryId)) {
    const number = [...diary.tries.values()].filter((other) => other.deal === deal).length + 1;
    diary.tries.set(tryId, { deal, day: setup.day, number, result: null, leavings: [] });
    noteBegun(diary, deal, today(app));
  }
  const outcome = app.play.outcome.value;
  const [own, score] = [diary.tries.get(tryId), setup.game.score(app.play.state.value)];
  if (RANK.indexOf(outcome) > RANK.indexOf(own.result)) {
    setResult(diary, tryId, outcome);
    own.score = score;
  } else if (outcome === "lost" && own.result === "lost" && score > own.score) {
    Object.assign(own, { score, helped: diary.helped.has(deal) });
  }
}

/** `pick` says which of the possible moves it takes each time. */
function playOn({ app, diary }, count, pick = 0) {
  const { game } = app.play.setup.value;
  const moves = [];
  for (let state = app.play.state.value; moves.length < count && game.outcome(state) === "playing";) {
    const possible = game.legalMoves(state).filter((legal) => game.kindOf(legal) === "card");
    const move = possible[pick % possible.length];
    if (!move) break;
    moves.push(move);
    state = game.play(state, move);
  }
  makeMoves({ app, diary }, moves);
}

function undoTo({ app, diary }, count) {
  if (app.play.session.value.moves.length <= count) return;
  app.play.goBackTo(count);
  diary.justLeft.clear();
}

/** The try on the table is left, and so is one on the table that takes its place. */
async function leave({ app, diary, step }, act) {
  const [old, saves] = [app.play.session.value, app.store.listSaves()];
  await act();
  const replaced = saves.filter(({ setup }) => isSameSetup(setup, app.play.setup.value));
  for (const { tryId } of [old, ...replaced].filter(isInPlay)) {
    const own = diary.tries.get(tryId);
    diary.justLeft.add(tryId);
    if (own.result) continue;
    setResult(diary, tryId, "left");
    own.leavings.push(step);
  }
}

/** Coming to a try that was left takes the loss back, but only if no move has been made since. */
async function arrive({ app, diary, step }, act) {
  await act();
  const session = app.play.session.value;
  const own = diary.tries.get(session.tryId);
  if (!isInPlay(session) || own.result !== "left") return;
  expect(diary.justLeft).toContain(session.tryId);
  setResult(diary, session.tryId, null);
  own.leavings.push(step);
}

function mergeDiaries(diary, theirs, inPlay, recorded, step) {
  const startsWith = (list, start) => start.every((item, index) => item === list[index]);
  for (const deal of theirs.helped) diary.helped.add(deal);
  for (const [deal, day] of theirs.begunOn) noteBegun(diary, deal, day);
  for (const [id, other] of theirs.tries) {
    const own = diary.tries.get(id) ?? other;
    const isDecided = [own, other].some(({ result }) => result === "lost" || result === "won");
    const isNews = isDecided
      ? RANK.indexOf(other.result) > RANK.indexOf(own.result)
      : startsWith(other.leavings, own.leavings);
    const merged = structuredClone(isNews ? other : own);
    if (own.result === "lost" && other.result === "lost") merged.score = Math.max(own.score, other.score);
    const isParallel = !isDecided && !isNews && !startsWith(own.leavings, other.leavings);
    // Of what two devices did to one try, each unaware of the other, either may stand.
    if (isParallel) Object.assign(merged, { result: recorded.get(id)?.result ?? null, leavings: [step] });
    if (recorded.has(id) && (isParallel || own.result === other.result)) {
      expect([own.helped, other.helped]).toContain(recorded.get(id).helped);
      merged.helped = recorded.get(id).helped;
    }
    if (merged.result === "left" && inPlay.has(id))
      Object.assign(merged, { result: null, leavings: [...merged.leavings, step] });
    if (merged.result === "left") diary.justLeft.add(id);
    diary.tries.set(id, merged);
  }
}

async function importFile({ app, diary, step }, { file, figures, diary: theirs }) {
  const before = figuresOf(app);
  const inPlay = app.store.listSaves().filter(isInPlay);
  const { records } = await app.store.importAll(file);
  const recorded = new Map(recordsIn(app).map((record) => [record.id, record]));
  mergeDiaries(diary, theirs, new Set(inPlay.map(({ tryId }) => tryId)), recorded, step);

  const after = figuresOf(app);
  for (const lesser of [before, figures]) {
    for (const name of ["bestStreak", "solved", "solvedAtFirstTry", "clean"])
      expect(after[name], name).toBeGreaterThanOrEqual(lesser[name]);
    expect(after.fewestMoves ?? Infinity).toBeLessThanOrEqual(lesser.fewestMoves ?? Infinity);
  }
  expect(after.streak).toBeGreaterThanOrEqual(Math.max(before.streak, records > 0 ? figures.streak : 0));
  Object.assign(diary, { carried: after.streak, ended: [] });

  for (const { setup, tryId, moves } of inPlay) {
    const save = app.store.loadSave(setup);
    expect([save.tryId, save.moves.slice(0, moves.length)]).toEqual([tryId, moves]);
    expect([null, "won"]).toContain(save.result);
  }
  expect(await app.store.importAll(file)).toMatchObject({ games: 0, records: 0, settings: 0 });
  expect(figuresOf(app)).toEqual(after);
}

const ACTS = {
  open: (at, pick) =>
    arrive(at, () =>
      at.app.navigation.openDeal(pick % 2 ? BUCHI : numberedSetup(gameNamed("rimpiattino"), 3 + pick)),
    ),
  today: (at, pick) =>
    arrive(at, async () => {
      const game = gameNamed(pick % 2 ? "buchi" : "rimpiattino");
      const setup = await at.app.navigation.dealOfDay(game, today(at.app));
      const begun = [...at.diary.tries.values()].filter(
        ({ day, deal }) => day === setup.day && deal.startsWith(game.id),
      );
      if (begun.length > 0) expect(begun.map(({ deal }) => deal)).toContain(dealKey(setup));
      await at.app.navigation.openDeal(setup);
    }),
  move: (at, pick) => playOn(at, pick + 1),
  finish: (at) => playOn(at, LONGEST_GAME),
  /** Blocked twice, in two ways. */
  async block(at, pick) {
    await ACTS.open(at, 1);
    for (const way of [pick, pick + 1]) {
      undoTo(at, 0);
      playOn(at, LONGEST_GAME, way);
    }
  },
  async win(at) {
    const { game, layout } = at.app.play.setup.value;
    if (isSameSetup(at.app.play.setup.value, BUCHI)) {
      undoTo(at, 0);
      return makeMoves(at, BUCHI_WIN);
    }
    const [suits] = game.genre === "luck" ? winningArrangements(layout) : [];
    if (suits) await leave(at, () => at.app.navigation.retry({ suits }));
    playOn(at, LONGEST_GAME);
  },
  help({ app, diary }) {
    app.play.markHelped();
    diary.helped.add(dealKey(app.play.setup.value));
  },
  undo: (at) =>
    at.app.play.game.value.genre === "luck" ||
    undoTo(at, Math.max(0, at.app.play.session.value.moves.length - 1)),
  restart: (at) => leave(at, at.app.navigation.restart),
  newGame: (at) => leave(at, at.app.navigation.newGame),
  takeBack: (at) => arrive(at, at.app.navigation.takeBack),
  level: ({ app }, pick) => app.changeSettings({ levels: { buchi: ["easy", "medium", "hard"][pick % 3] } }),
  clock: ({ app }, pick) => app.clock.jumpTo(app.clock.now() + HOUR * [-1, 24, -30, 365 * 24][pick]),
  /** As if many other games of every kind had been played since. */
  async evict({ app }) {
    const saves = app.store.listSaves();
    const later = saves.flatMap((save) => Array(100).fill({ ...save }));
    const evicted = savesToEvict([...later, ...saves], today(app)).filter((save) => saves.includes(save));
    const database = await app.device.connect();
    for (const { setup } of evicted) await database.delete("data", saveKey(setup));
    database.close();
  },
  async export({ app, diary, files }) {
    files.unshift({
      ...(await app.store.exportAll()),
      figures: figuresOf(app),
      diary: structuredClone(diary),
    });
  },
  import: (at, pick) => at.files.length > 0 && importFile(at, at.files[(pick >> 1) % at.files.length]),
};

function expectAsInDiary(app, diary) {
  const ended = [...diary.tries].filter(([, { result }]) => result);
  expect(
    Object.fromEntries(recordsIn(app).map((own) => [own.id, [own.try, own.result, own.helped]])),
  ).toEqual(
    Object.fromEntries(ended.map(([id, { number, result, helped }]) => [id, [number, result, helped]])),
  );
  for (const { id, result, score } of recordsIn(app))
    if (result !== "left") expect(score).toBe(diary.tries.get(id).score);

  const session = app.play.session.value;
  expect([tryNumber(session), session.helped]).toEqual([
    diary.tries.get(session.tryId)?.number ?? 0,
    diary.helped.has(dealKey(session.setup)),
  ]);

  const wins = ended.map(([, own]) => own).filter(({ result }) => result === "won");
  const done = wins.filter(({ day, deal }) => day && diary.begunOn.get(deal) <= day).map(({ day }) => day);
  const marked = [...calendarOf(app.store.loadHistory())].filter(([, mark]) => mark === "done");
  expect(new Set(marked.map(([day]) => day))).toEqual(new Set(done));

  const { solved, streak } = figuresOf(app);
  expect(solved).toBe(new Set(wins.map(({ deal }) => deal)).size);
  const firstTries = diary.ended
    .map((id) => diary.tries.get(id))
    .filter(({ number, helped, day, deal }) => number === 1 && !helped && !(diary.begunOn.get(deal) > day));
  const lastLoss = firstTries.findLastIndex(({ result }) => result !== "won");
  const run = firstTries.length - 1 - lastLoss;
  // A deal that was also won elsewhere may be in the carried streak already.
  const isWonTwice = firstTries.some((own) => wins.some((other) => other !== own && other.deal === own.deal));
  if (lastLoss >= 0) expect(streak).toBe(run);
  else if (diary.carried === null || isWonTwice) expect(streak).toBeGreaterThanOrEqual(run);
  else expect(streak).toBe(diary.carried + run);
}

async function newDevice(seed) {
  let drawn = seed;
  const first = await visit("?deal=3", { random: () => Math.imul(++drawn, 0x9e3779b9) >>> 0 });
  return { tabs: [first, await first.openTab("?deal=3")], diary: newDiary() };
}

test("on two devices and in two tabs, the page says what really happened", async () => {
  const often = ["open", "move", "move", "win", "win", "export", "import", "import", "takeBack"];
  const steps = fc.array(
    fc.record({
      device: fc.nat(1),
      tab: fc.nat(1),
      // A player stays at one tab for a few steps.
      acts: fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTS), ...often), fc.nat(3)), {
        minLength: 2,
        maxLength: 5,
      }),
    }),
    { minLength: 10, maxLength: 16 },
  );
  const property = fc.asyncProperty(steps, async (visits) => {
    const devices = [await newDevice(0), await newDevice(1e6)];
    const files = [];
    let step = 0;
    for (const { device, tab, acts } of visits) {
      const { tabs, diary } = devices[device];
      for (const [act, pick] of acts) {
        await ACTS[act]({ app: tabs[tab], diary, files, step: step++ }, pick);
        await tabs[tab].device.tellTabs();
        for (const app of tabs) expectAsInDiary(app, diary);
      }
    }
    expect(devices.flatMap(({ tabs }) => tabs.flatMap(({ store }) => store.faults))).toEqual([]);
  });
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 12), endOnFailure: true });
});
