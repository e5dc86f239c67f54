// Retakes every picture: the docs', the previews of shared links, and the icons.
// With a word, as in `npm run pictures -- challenge`, only those that have it in their path.

import { chromium, type Page } from "@playwright/test";
import { mkdirSync, readFileSync } from "node:fs";
import { takeChallenge } from "./challenge-picture.ts";
import { launchOptions } from "./chromium.js";
import { takePile } from "./pile-picture.ts";
import { drawPreviews } from "./previews/draw.ts";
import { PREVIEW, previewPath } from "./previews/format.ts";
import { withGame } from "./serve.ts";

const DOCS = "docs/pictures";
const PUBLIC = "src/web/public";
const CHALLENGE = `${DOCS}/challenge.jpg`;
const PILE = `${DOCS}/pile.jpg`;

const isWanted = (path: string): boolean => path.includes(process.argv[2] ?? "");

const browser = await chromium.launch(launchOptions());

const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole("button", { name }).click();

async function playReserve(page: Page, moves: number): Promise<void> {
  const playable = page.locator(".tray button:not(.spent)");
  for (let made = 0; made < moves && (await playable.count()); made++) {
    await playable.nth(made % (await playable.count())).click();
    await page.locator(".target").first().click();
  }
}

async function lose(page: Page): Promise<void> {
  await playReserve(page, 36);
  await press(page, "Last chance");
}

async function stepThroughSolution(page: Page, moves: number): Promise<void> {
  await press(page, "Place the aces");
  await press(page, "Can it still be won?");
  await press(page, "Watch the solution");
  for (let made = 0; made < moves; made++) await press(page, "Next move");
  await press(page, "Take over");
}

type Scene = [
  path: string,
  link: string,
  width: number,
  height: number,
  act: (page: Page) => Promise<unknown>,
];

const SCENES: Scene[] = [
  [`${DOCS}/rimpiattino.jpg`, "game=rimpiattino&deal=3&lang=it", 1280, 720, (page) => playReserve(page, 20)],
  [
    `${DOCS}/rings.jpg`,
    "game=rimpiattino&deal=3&suits=BCDS",
    960,
    540,
    async (page) => {
      await lose(page);
      for (const name of ["Why?", "Next", "Next"]) await press(page, name);
    },
  ],
  [`${DOCS}/lacune.jpg`, "game=lacune&day=2026-12-25", 1100, 660, (page) => stepThroughSolution(page, 60)],
  [`${DOCS}/fill-rules.jpg`, "game=buchi&deal=7", 800, 360, (page) => press(page, /^Rule:/)],
];

async function takeScene(address: string, [path, link, width, height, act]: Scene): Promise<void> {
  const page = await browser.newPage({
    viewport: { width, height },
    locale: "en-GB",
    reducedMotion: "reduce",
  });
  await page.goto(`${address}?${link}`);
  await page.locator(".face img").first().waitFor();
  await act(page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(500);
  await page.screenshot({ path, quality: 82 });
  await page.close();
}

/** Square to the edges: each system cuts its own shape. */
async function takeIcon(size: number): Promise<void> {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="margin:0;background:#14432f">${readFileSync(`${PUBLIC}/icon.svg`, "utf8")}`,
  );
  await page.screenshot({ path: `${PUBLIC}/icon-${size}.png` });
}

async function takePreview(path: string, html: string): Promise<void> {
  const page = await browser.newPage({ viewport: PREVIEW });
  await page.setContent(html);
  await page.screenshot({ path, quality: 82 });
  await page.close();
}

mkdirSync(DOCS, { recursive: true });
try {
  for (const size of [192, 512]) if (isWanted(`icon-${size}`)) await takeIcon(size);
  for (const [id, html] of await drawPreviews())
    if (isWanted(previewPath(id))) await takePreview(`${PUBLIC}/${previewPath(id)}`, html);
  await withGame(async (address) => {
    for (const scene of SCENES) if (isWanted(scene[0])) await takeScene(address, scene);
    if (isWanted(PILE)) await takePile(browser, address, PILE);
    if (isWanted(CHALLENGE)) await takeChallenge(browser, address, CHALLENGE);
  });
} finally {
  await browser.close();
}
