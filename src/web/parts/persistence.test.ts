import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, test, vi } from "vitest";
import { playOn, settle, visit } from "../../../tests/table.ts";
import RiskNote, { prepare } from "../dialogs/risk-note.tsx";
import { PageProvider } from "./page.tsx";
import { watchPersistence } from "./persistence.ts";

/** Whether "Oggi" warns in a browser that answers so, after each of four games. The table never does. */
async function warnings({ isPromised, isInstalled, isOldSafari }) {
  const persist = vi.fn(async () => isPromised);
  vi.stubGlobal("navigator", { storage: { persist, ...(!isOldSafari && { estimate() {} }) } });
  vi.stubGlobal("matchMedia", () => ({ matches: isInstalled }));
  vi.stubGlobal("addEventListener", () => {});
  const app = await visit();
  const page = { app, persistence: watchPersistence(app) };
  await prepare(app);
  expect(persist).not.toHaveBeenCalled();
  const shown = [];
  for (let game = 0; game < 4; game++) {
    playOn(app);
    await settle();
    const note = h(RiskNote, { history: app.store.loadHistory() });
    shown.push(renderToString(h(PageProvider, { page }, note)).includes("può cancellare"));
    await app.navigation.newGame();
  }
  expect(persist).toHaveBeenCalledOnce();
  expect(app.notices.list.value).toEqual([]);
  return shown;
}

test.each([{ isPromised: false }, { isPromised: true, isOldSafari: true }])(
  "data at risk is warned of once there is some to lose: %o",
  async (browser) => {
    expect(await warnings(browser)).toEqual([false, false, true, true]);
  },
);

test.each([
  { isPromised: true, isInstalled: false },
  { isPromised: false, isInstalled: true },
])("no warning with %o", async (browser) => {
  expect(await warnings(browser)).toEqual([false, false, false, false]);
});

test("a promise from an earlier visit is known before any move", async () => {
  vi.stubGlobal("navigator", { storage: { persisted: async () => true, estimate() {} } });
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  vi.stubGlobal("addEventListener", () => {});
  const { isAtRisk } = watchPersistence(await visit());
  await settle();
  expect(isAtRisk.value).toBe(false);
});
