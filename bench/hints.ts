// How long the page takes to give a hint, at every move of the model player's games of Lacune.

import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { withGame } from "../scripts/serve.ts";
import { FRENCH } from "../src/cards/card.ts";
import type { Place } from "../src/cards/place.ts";
import { whereIs } from "../src/games/gaps/board.ts";
import { dealLayout } from "../src/games/gaps/deals.ts";
import { modelWins } from "../src/games/gaps/player.ts";
import { type Fill, FILLS, type Position, startsWithTwos } from "../src/games/gaps/position.ts";
import { redeal } from "../src/games/gaps/redeal.ts";
import { cardMoves, start } from "../src/games/gaps/rules.ts";
import { newPhone } from "./page/phone.ts";
import { percent } from "./percent.ts";
import { percentile } from "./percentile.ts";

const GAMES = 6;
const REDEALS = 2;

/** The two ends of a move, or null for a redeal. */
type Step = readonly [from: Place, to: Place] | null;

const suitsUnder = (fill: Fill): string | null => (startsWithTwos(fill) ? null : "CDHS");

function modelGame(fill: Fill, deal: number): Step[] {
  let position: Position = start(FRENCH, dealLayout("lacune", deal), { fill, suits: suitsUnder(fill) });
  const steps: Step[] = [];
  for (let round = 0; ; round++) {
    function onMove(next: Position): void {
      const { card } = cardMoves(position).find(
        (move) => next.cells.indexOf(move.card) !== position.cells.indexOf(move.card),
      )!;
      steps.push([whereIs(position, card), whereIs(next, card)]);
      position = next;
    }
    if (modelWins(position, { sight: 3, seed: deal, onMove }) || round === REDEALS) return steps;
    steps.push(null);
    position = { ...position, cells: redeal(position) };
  }
}

/** Plays one step in the page, after asking for a hint. Returns the milliseconds until that hint showed. */
const HINT_THEN_STEP = `async (step) => {
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  const spot = ({ row, place }) => document.getElementById("spot-" + row + "-" + place);
  const began = performance.now();
  document.querySelector(".tools .hint").click();
  do await turn();
  while (document.querySelector("[role=status]").textContent.includes("Thinking"));
  const wait = performance.now() - began;
  if (step) spot(step[0]).click();
  else [...document.querySelectorAll(".tools button")].find((button) => /^Redeal/.test(button.textContent)).click();
  await turn();
  if (document.querySelector(".spot[aria-pressed=true]")) spot(step[1]).click();
  await turn();
  if (step && !/empty/.test(spot(step[0]).ariaLabel)) throw new Error("The card did not move.");
  return wait;
}`;

async function waitsUnder(page: Page, address: string, fill: Fill): Promise<number[]> {
  const waits: number[] = [];
  for (let deal = 1; deal <= GAMES; deal++) {
    const suits = suitsUnder(fill) ? `&suits=${suitsUnder(fill)}` : "";
    await page.goto(`${address}?game=lacune&deal=${deal}&fill=${fill}&redeals=${REDEALS}${suits}`);
    await page.getByRole("status").waitFor();
    for (const step of modelGame(fill, deal)) {
      if (await page.getByRole("button", { name: "Finish the game" }).count()) break;
      waits.push(await page.evaluate<number>(`(${HINT_THEN_STEP})(${JSON.stringify(step)})`));
    }
  }
  return waits;
}

const browser = await chromium.launch(launchOptions());
try {
  await withGame(async (address) => {
    // `left` is the mirror image of `right`.
    for (const fill of FILLS.filter((each) => each !== "left")) {
      const page = await newPhone(browser);
      await page.emulateMedia({ reducedMotion: "reduce" });
      const waits = await waitsUnder(page, address, fill);
      const quick = percent(waits.filter((wait) => wait <= 500).length, waits.length);
      const [median, longest] = [0.5, 1].map((share) => percentile(waits, share).toFixed(0));
      console.log(
        `${fill}: ${waits.length} hints, ${quick} within 0.5 s, median ${median} ms, longest ${longest} ms`,
      );
      await page.close();
    }
  });
} finally {
  await browser.close();
}
