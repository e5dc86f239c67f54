// Wins a Rimpiattino and a Buchi from the speech of the screen reader Orca alone, and prints all that it says.

import assert from "node:assert/strict";
import { withGame } from "../serve.ts";
import { type Listener, withOrca } from "./desktop.ts";

/** After one key, more words than this are long-winded. */
const MOST_WORDS = 45;
const MOST_PRESSES = 15;
const READY = /Start from the reserve/;
const WON = /Game won/;

/** Presses a key. Its answer must be spoken, once, and briefly. */
async function hear(orca: Listener, key: string, expected?: RegExp): Promise<string> {
  const speech = await orca.press(key, expected);
  const sentences = speech.split(/ \| |(?<=[.!?]) (?!\|)/);
  assert.equal(new Set(sentences).size, sentences.length, `Orca repeats itself: ${speech}`);
  assert.ok(speech.split(/[ |]+/).length <= MOST_WORDS, `Orca is long-winded: ${speech}`);
  return speech;
}

async function pressUntil(orca: Listener, key: string, wanted: RegExp): Promise<string> {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const speech = await hear(orca, key);
    if (wanted.test(speech)) return speech;
  }
  throw new Error(`${key} never leads to ${wanted}.`);
}

/** Each suit takes the first row that the key N offers, which wins this deal. */
async function winRimpiattino(orca: Listener): Promise<void> {
  let speech = "";
  while (!/Four kings/.test(speech) && !WON.test(speech)) {
    for (let slot = 1; !/place \d/.test((speech = await hear(orca, String(slot)))); slot++)
      assert.match(speech, /Kings/);
    await hear(orca, "n", /Row \d, place \d.*legal move/);
    speech = await hear(orca, "Return", /You turned/);
  }
  while (!WON.test(speech)) {
    await hear(orca, "n", /face down/);
    speech = await hear(orca, "Return");
  }
}

async function openBuchi(orca: Listener): Promise<void> {
  await pressUntil(orca, "shift+Tab", /Menu/);
  assert.doesNotMatch(await hear(orca, "Return", /dialog/), /clickable|panel/);
  await hear(orca, "Escape", /Menu/);
  await pressUntil(orca, "shift+Tab", /Change game/);
  await hear(orca, "Return", /dialog/);
  await pressUntil(orca, "Tab", /^Buchi/);
  await hear(orca, "Return", /gap/);
  await pressUntil(orca, "Tab", /Row 1/);
}

async function winBuchi(orca: Listener): Promise<void> {
  for (let speech = ""; !WON.test(speech);) {
    const hint = /put the (.+?) in row (\d), place (\d+)/;
    const [, card] = hint.exec(await hear(orca, "h", hint))!;
    await pressUntil(orca, "n", new RegExp(`: ${card}`));
    speech = await hear(orca, "Return", new RegExp(`${card} is in row`));
  }
}

await withGame((address) =>
  withOrca(async (orca) => {
    let speech = await orca.open(`${address}?game=rimpiattino&deal=18&lang=en`, READY);
    // When a page loads at once, Chromium may report the end before the start. Orca then ignores some changes.
    while (/Finished loading.*Please wait/.test(speech)) speech = await orca.press("F5", READY);
    // Orca has just read the first control, and may not read it again.
    await orca.press("Tab", /^/);
    await pressUntil(orca, "Tab", /Row 1/);
    await winRimpiattino(orca);
    await openBuchi(orca);
    await winBuchi(orca);
    console.log("Both games are won.");
  }),
);
