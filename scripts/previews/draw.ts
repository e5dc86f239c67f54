import { existsSync, readdirSync, readFileSync } from "node:fs";
import { type Card, cardOf, type Deck, rankOf, suitOf } from "../../src/cards/card.ts";
import { variantsOf } from "../../src/engine/variant.ts";
import { GAMES } from "../../src/games/index.ts";
import type { Intros } from "../../src/kit/intro.ts";
import { ARTWORK_NAMES, ARTWORKS, drawCard } from "../art/artworks.ts";
import { Drawings } from "../art/drawings.ts";
import { PREVIEW } from "./format.ts";

// A game's name over a few of its cards. Both fit the middle square, which is all that a small preview shows.

const FONT = "node_modules/@fontsource-variable/alegreya/files/alegreya-latin-wght-normal.woff2";
const LETTERS: Partial<Record<number, string>> = { 1: "A", 11: "J", 12: "Q", 13: "K" };

const styles = (): string => `
  @font-face { font-family: Alegreya; font-weight: 400 900;
               src: url(data:font/woff2;base64,${readFileSync(FONT, "base64")}) }
  body { width: ${PREVIEW.width}px; height: ${PREVIEW.height}px; margin: 0; overflow: hidden;
         background: radial-gradient(ellipse at 50% 60%, #21694a, #14432f 60%, #0c2e20);
         font-family: Alegreya; font-variant-numeric: lining-nums; text-align: center }
  body::after { content: ""; position: fixed; inset: 22px; border: 3px solid #f0c85a77; border-radius: 22px }
  h1 { display: flex; align-items: center; justify-content: center; height: 190px; margin: 0; padding-top: 34px;
       color: #f0c85a; font-size: min(148px, 1220px / var(--letters)); font-weight: 800; line-height: 1 }
  div { display: flex; justify-content: center; margin-top: 14px }
  span { position: relative; flex: none; width: 180px; height: 293px; margin: 0 -26px; border-radius: 14px;
         overflow: hidden; box-sizing: border-box; box-shadow: 0 4px 16px #000a;
         transform: translateY(calc(var(--at) * var(--at) * 12px)) rotate(calc(var(--at) * 8deg)) }
  .with-gap span { margin: 12px 8px; transform: none }
  span:empty { border: 5px dashed #f0c85a; background: #0003; box-shadow: none }
  img { width: 100% }
  b { position: absolute; top: 2px; left: 7px; font-size: 44px; font-weight: 800; line-height: 1; letter-spacing: -4px }`;

function faceOf(drawings: Drawings, deck: Deck, card: Card): string {
  const artwork = ARTWORK_NAMES.find((name) => ARTWORKS[name].deck === deck)!;
  const isFrench = deck.name === "french";
  const ink = isFrench && "DH".includes(suitOf(card)) ? "#cf2a27" : "#221c19";
  const svg = drawCard(drawings, artwork, card).replace("<svg", `<svg color="${ink}"`);
  const corner = isFrench ? `<b style="color:${ink}">${LETTERS[rankOf(card)] ?? rankOf(card)}</b>` : "";
  return `<img src="data:image/svg+xml,${encodeURIComponent(svg)}">${corner}`;
}

async function loadIntros(): Promise<Intros> {
  const games = new URL("../../src/games/", import.meta.url);
  const files = readdirSync(games).map((folder) => new URL(`${folder}/web/intros.ts`, games));
  const modules = await Promise.all(files.filter(existsSync).map(({ href }) => import(href)));
  return Object.assign({}, ...modules.map((module) => module.default));
}

/** The HTML of each variant's preview, by its id. Cards around a gap lie in a row, and others in a fan. */
export async function drawPreviews(): Promise<[id: string, html: string][]> {
  const [intros, drawings] = [await loadIntros(), new Drawings()];
  return GAMES.flatMap((game) =>
    variantsOf(game).map(({ id, name }): [string, string] => {
      const cards = intros[id]?.cards ?? game.deck.suits.map((suit) => cardOf(1, suit));
      const faces = cards.map(
        (card, index) =>
          `<span style="--at:${index - (cards.length - 1) / 2}">${card ? faceOf(drawings, game.deck, card) : ""}</span>`,
      );
      const heading = `<h1 style="--letters:${name.length}">${name}</h1>`;
      const row = `<div class="${cards.includes(null) ? "with-gap" : ""}">${faces.join("")}</div>`;
      return [id, `<!doctype html><style>${styles()}</style>${heading}${row}`];
    }),
  );
}
