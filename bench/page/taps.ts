// How soon a slow phone paints a tap.

import type { Browser, Page } from "@playwright/test";
import { FRENCH } from "../../src/cards/card.ts";
import { dealLayout } from "../../src/games/gaps/deals.ts";
import { start } from "../../src/games/gaps/rules.ts";
import { percentile } from "../percentile.ts";
import { newPhone } from "./phone.ts";

const SLOWDOWN = 4;
const TAPS = 100;
/** Too hard for the page's budget. */
const HARD_DEAL = 90;

interface Trial {
  name: string;
  link: string;
  /** For each tap in turn, the selectors to try. The list starts again when it runs out. */
  aims: string[][];
  /** Milliseconds between two taps. */
  pause: number;
  solverBusy?: boolean;
}

const PLAY = {
  aims: [[".target", ".movable", ".tray button:not(.spent)", ".tools button:enabled"]],
  pause: 300,
};
const MENU = { aims: [[".header > .icon"], ["dialog .title button"]], pause: 600 };
const NEW_GAME = { aims: [[".traditional button"]], pause: 600 };

const RIMPIATTINO = "?game=rimpiattino&deal=3&suits=BCDS";
const BUCHI = "?game=buchi&deal=7&suits=BCDS";
const LACUNE = "?game=lacune&deal=3&suits=CDHS";

/** A page of one button, which changes colour. It shows what the machine itself takes. */
const BARE_BUTTON = `data:text/html,<meta name="viewport" content="width=device-width">
  <button onclick="this.style.background = this.style.background ? '' : 'gold'">Tap</button>`;

const TRIALS: Trial[] = [
  { name: "a bare button", link: BARE_BUTTON, aims: [["button"]], pause: 600 },
  { name: "playing Rimpiattino", link: RIMPIATTINO, ...PLAY },
  { name: "playing Buchi", link: BUCHI, ...PLAY },
  { name: "playing Lacune", link: LACUNE, ...PLAY },
  { name: "playing Lacune, the solver busy", link: LACUNE, ...PLAY, solverBusy: true },
  { name: "opening and closing the menu", link: RIMPIATTINO, ...MENU },
  { name: "a new game of Rimpiattino", link: RIMPIATTINO, ...NEW_GAME },
  { name: "a new game of Lacune", link: LACUNE, ...NEW_GAME },
];

/** Event Timing gives the time from a finger's lifting to the next paint, in steps of 8 ms and from 16 ms up. */
const WATCH_TAPS = `
  window.watched = { slow: [], clicks: 0, duringSearch: 0 };
  new PerformanceObserver((list) => watched.slow.push(...list.getEntriesByName("click").map((entry) => entry.duration)))
    .observe({ type: "event", durationThreshold: 16 });
  addEventListener("click", () => watched.clicks++, true);
  addEventListener("pointerdown", () => window.searches?.size && watched.duringSearch++, true);`;

/** Most searches end too soon to be caught at work, so this page's solver is always handed a very hard deal. */
async function keepSolverBusy(page: Page): Promise<void> {
  const hard = start(FRENCH, dealLayout("lacune", HARD_DEAL), { fill: "right" });
  await page.addInitScript(`{
    window.searches = new Set();
    const answered = ({ data }) => searches.delete(data.id);
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (call, ...rest) {
      if (call.path?.[0] === "solve") {
        call.argumentList[0].value = ${JSON.stringify(hard)};
        searches.add(call.id);
        this.addEventListener("message", answered);
      }
      postMessage.call(this, call, ...rest);
    };
  }`);
}

async function tapFirst(page: Page, selectors: string[]): Promise<void> {
  const { x, y } = await page.evaluate((wanted) => {
    const box = wanted
      .flatMap((selector) => document.querySelector(selector) ?? [])[0]
      .getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, selectors);
  await page.touchscreen.tap(x, y);
}

async function runTrial(
  browser: Browser,
  address: string,
  { name, link, aims, pause, solverBusy }: Trial,
): Promise<void> {
  const page = await newPhone(browser);
  if (solverBusy) await keepSolverBusy(page);
  await page.goto(new URL(link, address).href);
  await page.waitForTimeout(5000);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(WATCH_TAPS);
  for (let tap = 0; tap < TAPS; tap++) {
    await tapFirst(page, aims[tap % aims.length]);
    await page.waitForTimeout(pause);
  }
  const { slow, clicks, duringSearch } = await page.evaluate<{
    slow: number[];
    clicks: number;
    duringSearch: number;
  }>("watched");
  if (clicks !== TAPS) throw new Error(`Only ${clicks} of ${TAPS} taps arrived while ${name}.`);
  const all = [...slow, ...Array<number>(TAPS - slow.length).fill(16)];
  console.log(
    `Tap to paint, ${name}: median ${percentile(all, 0.5)} ms, 95th percentile ${percentile(all, 0.95)} ms` +
      (solverBusy ? ` (${duringSearch} taps fell during a search)` : ""),
  );
  await page.close();
}

export async function measureTaps(browser: Browser, address: string): Promise<void> {
  console.log(`A phone of 360×640, its processor slowed ${SLOWDOWN} times, ${TAPS} taps each`);
  for (const trial of TRIALS) await runTrial(browser, address, trial);
}
