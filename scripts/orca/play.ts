// Wins a Rimpiattino, again with the pile, and a Buchi from the speech of the screen reader Orca alone.
// It prints all that Orca says.

import assert from "node:assert/strict";
import { withGame } from "../serve.ts";
import { type Listener, withOrca } from "./desktop.ts";

/** After one key, more words than this are long-winded. */
const MOST_WORDS = 45;
const MOST_PRESSES = 15;
const MOST_LOADS = 30;
const LOADED = /Finished loading/;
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

/** When a page loads at once, Chromium may report the end before the start. Orca then ignores some changes. */
async function openGame(orca: Listener, address: string): Promise<void> {
  let speech = await orca.open(address, LOADED);
  for (let loads = 1; !READY.test(speech) || /Finished loading.*Please wait/.test(speech); loads++) {
    assert.ok(loads < MOST_LOADS, `Orca never says ${READY} of a page that has loaded.`);
    speech = await orca.press("F5", LOADED);
  }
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
  await winLastChance(orca, speech);
}

async function winLastChance(orca: Listener, speech: string): Promise<void> {
  while (!WON.test(speech)) {
    await hear(orca, "n", /face down/);
    speech = await hear(orca, "Return");
  }
}

/** While the dialog is open, nothing behind it can be reached. */
async function chooseWays(orca: Listener): Promise<void> {
  const behind = /Row \d, place|New game|Menu/;
  assert.match(orca.buttons(), behind);
  await pressUntil(orca, "shift+Tab", /^Rule/);
  await hear(orca, "Return", /dialog.*Reserve as a pile/);
  assert.match(orca.buttons(), /Close/);
  assert.doesNotMatch(orca.buttons(), behind);
  await hear(orca, "space", /checked/);
  await hear(orca, "Tab", /Suits set first/);
  await hear(orca, "space", /checked/);
  await hear(orca, "Escape", /Rule/);
  assert.match(orca.buttons(), behind);
  // The arrow keys still reach the cards.
  await pressUntil(orca, "Tab", /Table cards/);
  assert.doesNotMatch(await hear(orca, "Left", /Row \d, place/), /Browse mode/);
  await pressUntil(orca, "Tab", /Start over/);
  await hear(orca, "Return", /the pile/);
  await pressUntil(orca, "shift+Tab", /Pile: 4 cards/);
}

/** The key N finds the pile, or the place of the card in hand. Every card is said as it is turned. */
async function winWithPile(orca: Listener): Promise<void> {
  const turned = /Put the \w+ of \w+ in row \d, place \d|The king of \w+! That is the \w+/;
  let speech = await hear(orca, "Return", turned);
  while (!/fourth/.test(speech)) {
    const place = /in row (\d), place (\d)/.exec(speech);
    await hear(
      orca,
      "n",
      place ? new RegExp(`Row ${place[1]}, place ${place[2]}.*legal move`) : /Pile: \d card/,
    );
    speech = await hear(orca, "Return", turned);
  }
  if (!/Four kings/.test(speech)) speech = await orca.press("shift", /Four kings/);
  await winLastChance(orca, speech);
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
    await openGame(orca, `${address}?game=rimpiattino&deal=29&lang=en`);
    // Orca has just read the first control, and may not read it again.
    await orca.press("Tab", /^/);
    await pressUntil(orca, "Tab", /Row 1/);
    await winRimpiattino(orca);
    await chooseWays(orca);
    await winWithPile(orca);
    await openBuchi(orca);
    await winBuchi(orca);
    console.log("All three games are won.");
  }),
);
