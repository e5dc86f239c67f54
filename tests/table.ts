import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { recordsOf } from "../src/engine/history.ts";
import { GAMES } from "../src/games/index.ts";
import { PageProvider } from "../src/web/parts/page.tsx";
import { createApp } from "../src/web/state/app.ts";
import { VIEWS } from "../src/web/views.ts";
import { createDevice } from "./device.ts";

// The page's state without a page: the real store on a false device, a false clock, and a solver that a test can hold up.

export const gameNamed = (id) => GAMES.find((game) => game.id === id);

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** `time` is local, as in "2026-12-25T12:00". Every reading is a millisecond later than the one before. */
export function falseClock(time = "2026-12-25T12:00") {
  let now = +new Date(time);
  const timers = new Set();
  return {
    now: () => now++,
    after(milliseconds, callback) {
      const timer = { due: now + milliseconds, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async pass(milliseconds) {
      const end = now + milliseconds;
      for (let next; (next = [...timers].sort((a, b) => a.due - b.due)[0])?.due <= end;) {
        timers.delete(next);
        now = Math.max(now, next.due);
        next.callback();
        await settle();
      }
      now = Math.max(now, end);
    },
    /** As when a device sleeps: timers that fell due meanwhile run at the next `pass`. */
    jumpTo: (later) => void (now = +new Date(later)),
  };
}

/** Answers in this thread with `services`, in place of a worker's. After `hold()`, only once `release()` is called. */
export function falseSolver(services = {}) {
  let gate = Promise.resolve();
  const solver = {
    ask: async (_, request) => {
      await gate;
      return request(services);
    },
    onHealth() {},
    hold: () => (gate = new Promise((resolve) => (solver.release = resolve))),
  };
  return solver;
}

/** A visit to this address. `app.visit(query)` is another with the same store, and `app.openTab(query)` one with its own. */
export async function visit(query = "", given = {}) {
  let drawn = 0;
  const { clock = falseClock(given.time), device = createDevice() } = given;
  const store = given.store ?? (await device.open(clock.now));
  if (!given.store) store.changeSettings(given.settings ?? {});
  const dependencies = {
    games: GAMES,
    device,
    clock,
    solver: falseSolver(given.services),
    random: () => Math.imul(++drawn, 0x9e3779b9) >>> 0,
    languages: ["it"],
    prefersStillness: () => true,
    ...given,
    store,
  };
  const app = await createApp({ ...dependencies, query }, VIEWS);
  return Object.assign(app, {
    visit: (next = "") => visit(next, dependencies),
    openTab: (next = "") => visit(next, { ...dependencies, store: undefined, settings: {} }),
  });
}

export const recordsIn = (app) => recordsOf(app.store.loadHistory());

/** Makes the first move on offer, `count` times or until the game ends. */
export function playOn(app, count = Infinity) {
  while (count-- > 0 && app.play.outcome.value === "playing")
    app.play.makeMoves(app.play.choices.value[0].move);
}

/** The buttons that the view offers, by label. */
export function offers(app) {
  const buttonsOf = (node) => {
    if (!node) return [];
    if (node.props.label) return [[node.props.label, node.props.onClick]];
    return [node.props.children ?? node.type(node.props)].flat().flatMap(buttonsOf);
  };
  return Object.fromEntries(buttonsOf(app.views.current.value.Offers()));
}

/** What a component draws first, with no browser. */
export const markupOf = (app, Component, props = {}) =>
  renderToString(h(PageProvider, { page: { app } }, h(Component, props)));
