import { chromium } from "@playwright/test";
import { Command, InvalidArgumentError, Option } from "commander";
import { launchOptions } from "../chromium.js";
import { ARTWORK_NAMES, type ArtworkName, cardsIn, drawBack, drawCard } from "./artworks.ts";
import { Drawings } from "./drawings.ts";

interface Options {
  deck: ArtworkName;
  width: number;
  cards?: string[];
  columns?: number;
  out: string;
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number, 1 or more.");
  return Number(text);
}

/** A card as the app shows it: through <img>, with its suit's colour set on the root. */
function image(drawings: Drawings, artwork: ArtworkName, card: string): string {
  const svg = card === "back" ? drawBack(drawings, artwork) : drawCard(drawings, artwork, card);
  const coloured = svg.replace("<svg", `<svg color="${/[DH]$/.test(card) ? "#cf2a27" : "#221c19"}"`);
  return `<img src="data:image/svg+xml,${encodeURIComponent(coloured)}">`;
}

function sheet({ deck: artwork, width, cards = cardsIn(artwork), columns }: Options): string {
  const drawings = new Drawings();
  const across = Math.min(cards.length, columns ?? cardsIn(artwork).length / 4);
  const gap = Math.ceil(width / 20);
  return `<!doctype html>
    <style>
      body { display: inline-grid; grid-template-columns: repeat(${across}, ${width}px); gap: ${gap}px;
             margin: 0; padding: ${gap}px; background: #14432f }
      img { width: 100%; border-radius: ${width / 16}px }
    </style>
    ${cards.map((card) => image(drawings, artwork, card)).join("")}`;
}

async function photograph(html: string, path: string): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    await page.setContent(html);
    await page.locator("body").screenshot({ path });
  } finally {
    await browser.close();
  }
}

const command = new Command("npm run sheet --")
  .description("Draw a contact sheet of an artwork.")
  .addOption(new Option("--deck <name>", "the artwork").choices(ARTWORK_NAMES).default("neapolitan"))
  .option("--width <px>", "the width of a card", wholeNumber, 150)
  .option("--cards <list>", "only these cards, as in 1D,3B,back", (list) => list.split(","))
  .option("--columns <count>", "cards in a row (default: one suit)", wholeNumber)
  .option("--out <path>", "the PNG to write", "contact-sheet.png")
  .parse();

try {
  const options = command.opts<Options>();
  await photograph(sheet(options), options.out);
  console.log(options.out);
} catch (error) {
  command.error(error instanceof Error ? error.message : String(error));
}
