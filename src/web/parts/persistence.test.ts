import { afterEach, expect, test, vi } from "vitest";
import { playOn, settle, visit } from "../../../tests/table.ts";
import { watchPersistence } from "./persistence.ts";

afterEach(() => vi.unstubAllGlobals());

/** How often a browser that answers so has been warned, after each of five games. */
async function warnings({ isPromised, isInstalled, isOldSafari }) {
  const local = new Map();
  const persist = vi.fn(async () => isPromised);
  vi.stubGlobal("navigator", { storage: { persist, ...(!isOldSafari && { estimate() {} }) } });
  vi.stubGlobal("matchMedia", () => ({ matches: isInstalled }));
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", { getItem: (key) => local.get(key) ?? null, setItem: local.set.bind(local) });
  const warn = vi.fn();
  const app = await visit();
  watchPersistence(app, warn);
  expect(persist).not.toHaveBeenCalled();
  const counts = [];
  for (let game = 0; game < 5; game++) {
    playOn(app);
    await settle();
    counts.push(warn.mock.calls.length);
    await app.navigation.newGame();
  }
  expect(persist).toHaveBeenCalledOnce();
  return counts;
}

test.each([{ isPromised: false }, { isPromised: true, isOldSafari: true }])(
  "data at risk is warned of once, when there is some to lose: %o",
  async (browser) => {
    expect(await warnings(browser)).toEqual([0, 0, 1, 1, 1]);
  },
);

test.each([
  { isPromised: true, isInstalled: false },
  { isPromised: false, isInstalled: true },
])("no warning with %o", async (browser) => {
  expect(await warnings(browser)).toEqual([0, 0, 0, 0, 0]);
});
