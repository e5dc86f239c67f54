// How soon a slow phone paints a tap, against a page of one button.

import type { Browser, CDPSession, Page } from "@playwright/test";
import { percentile } from "../percentile.ts";
import { newPhone } from "./phone.ts";

const SLOWDOWN = 4;
const ROUNDS = 10;

interface Trial {
  name: string;
  link: string;
  /** For each tap in turn, the selectors to try. The list starts again when it runs out. */
  aims: string[][];
  tapsPerRound: number;
  /** Milliseconds between two taps: enough for the cards to land. */
  pause: number;
  /** The most times the bare button's 95th percentile that it should take. */
  goal?: number;
  isDeal?: boolean;
}

const PLAY = {
  aims: [[".target", ".movable", ".tray button:not(.spent)", ".tools button:enabled"]],
  tapsPerRound: 6,
  pause: 300,
  goal: 3,
};
const MENU = { aims: [[".header > .icon"], ["dialog .title button"]], tapsPerRound: 4, pause: 450 };
const NEW_GAME = { aims: [[".traditional button"]], tapsPerRound: 4, pause: 450, isDeal: true };

const RIMPIATTINO = "?game=rimpiattino&deal=3&suits=CSBD";
const BUCHI = "?game=buchi&deal=7&suits=BCDS";
const LACUNE = "?game=lacune&deal=3&suits=CDHS";

/** It only changes colour, so it shows what the machine itself takes. */
const BARE_BUTTON = `data:text/html,<meta name="viewport" content="width=device-width">
  <button onclick="this.style.background = this.style.background ? '' : 'gold'">Tap</button>`;

const TRIALS: Trial[] = [
  { name: "a page of one button", link: BARE_BUTTON, ...PLAY, aims: [["button"]], goal: undefined },
  { name: "playing Rimpiattino", link: RIMPIATTINO, ...PLAY },
  { name: "playing Buchi", link: BUCHI, ...PLAY },
  { name: "playing Lacune", link: LACUNE, ...PLAY },
  { name: "opening and closing the menu", link: RIMPIATTINO, ...MENU },
  { name: "a new game of Rimpiattino", link: RIMPIATTINO, ...NEW_GAME },
  { name: "a new game of Lacune", link: LACUNE, ...NEW_GAME, goal: 6 },
];

/** Event Timing gives the time from a finger's lifting to the next paint, in steps of 8 ms and from 16 ms up. */
const LEAST = 16;
const WATCH_TAPS = `
  window.watched = { slow: {}, lifts: 0 };
  new PerformanceObserver((list) => {
    for (const { name, interactionId: id, duration } of list.getEntries())
      if (name === "pointerup" || name === "click") id && (watched.slow[id] = Math.max(watched.slow[id] ?? 0, duration));
  }).observe({ type: "event", durationThreshold: ${LEAST} });
  addEventListener("pointerup", ({ timeStamp }) => (watched.lifts++, (watched.lifted = timeStamp)), true);`;

/**
 * A new deal may come a frame after the tap, which Event Timing would miss. So a dot of text is added as the
 * cards change, and Element Timing tells when that is painted.
 */
const WATCH_DEALS = `
  watched.deals = [];
  const isOfCard = ({ target, addedNodes }) => [target, ...addedNodes].some((node) => node.matches?.(".card"));
  new MutationObserver((changes) => {
    if (!watched.lifted || !changes.some(isOfCard)) return;
    const dot = Object.assign(document.createElement("div"), { textContent: ".", elementTiming: watched.lifted });
    dot.style.cssText = "position: fixed; top: 0";
    document.body.append(dot);
    watched.lifted = 0;
  }).observe(document.querySelector("main"), { subtree: true, childList: true, attributeFilter: ["id"] });
  new PerformanceObserver((list) => {
    for (const { renderTime, identifier, element } of list.getEntries()) {
      watched.deals.push(Math.round(renderTime - identifier));
      element.remove();
    }
  }).observe({ type: "element" });`;

interface Phone {
  trial: Trial;
  page: Page;
  session: CDPSession;
}

async function openPhone(browser: Browser, address: string, trial: Trial): Promise<Phone> {
  const page = await newPhone(browser);
  await page.goto(new URL(trial.link, address).href);
  await page.locator(trial.aims[0].join()).first().waitFor();
  await page.evaluate(WATCH_TAPS);
  if (trial.isDeal) await page.evaluate(WATCH_DEALS);
  return { trial, page, session: await page.context().newCDPSession(page) };
}

async function tapFirst(page: Page, selectors: string[]): Promise<void> {
  await page.locator(selectors.join()).first().waitFor();
  const { x, y } = await page.evaluate((wanted) => {
    const box = wanted
      .flatMap((selector) => document.querySelector(selector) ?? [])[0]
      .getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, selectors);
  await page.touchscreen.tap(x, y);
}

/** Slowing a page keeps a core busy, so only the one in hand is slowed. */
async function playRound({ trial: { aims, tapsPerRound, pause }, page, session }: Phone): Promise<void> {
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  for (let tap = 0; tap < tapsPerRound; tap++) {
    await tapFirst(page, aims[tap % aims.length]);
    await page.waitForTimeout(pause);
  }
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
}

async function timesOf({ trial, page }: Phone): Promise<number[]> {
  const { slow, lifts } = await page.evaluate<{ slow: Record<number, number>; lifts: number }>("watched");
  const taps = ROUNDS * trial.tapsPerRound;
  if (lifts !== taps) throw new Error(`Only ${lifts} of ${taps} taps arrived while ${trial.name}.`);
  if (trial.isDeal) {
    const deals = await page.evaluate<number[]>("watched.deals");
    if (deals.length < taps * 0.9) throw new Error(`Only ${deals.length} of ${taps} deals were painted.`);
    return deals;
  }
  const times = Object.values(slow);
  return [...times, ...Array<number>(taps - times.length).fill(LEAST)];
}

/** The trials take turns, so that a slow spell of the machine falls on all. */
export async function measureTaps(browser: Browser, address: string): Promise<void> {
  const phones: Phone[] = [];
  for (const trial of TRIALS) phones.push(await openPhone(browser, address, trial));
  // For the drawings to be painted.
  await phones[0].page.waitForTimeout(5000);
  for (let round = 0; round < ROUNDS; round++) for (const phone of phones) await playRound(phone);

  const times = await Promise.all(phones.map(timesOf));
  const rows = TRIALS.map(({ name, goal }, i) => [
    name,
    {
      taps: times[i].length,
      "median, ms": percentile(times[i], 0.5),
      "95th percentile, ms": percentile(times[i], 0.95),
      ratio: Number((percentile(times[i], 0.95) / percentile(times[0], 0.95)).toFixed(1)),
      ...(goal && { goal }),
    },
  ]);
  console.log(`Tap to paint on a phone of 360×640, its processor slowed ${SLOWDOWN} times`);
  console.table(Object.fromEntries(rows));
  for (const { page } of phones) await page.close();
}
