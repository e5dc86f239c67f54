import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { ARTWORK_NAMES, cardsIn, drawCard, moduleOf } from "./artworks.ts";
import { Drawings } from "./drawings.ts";

function drawingsOf(files: Record<string, string>): Drawings {
  const folder = mkdtempSync(join(tmpdir(), "card-art-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, markup] of Object.entries(files))
    writeFileSync(join(folder, name), `<svg>${markup}</svg>`);
  return new Drawings({ folder });
}

const idsIn = (svg: string) => svg.match(/(?<= id=")[^"]+/g) ?? ([] as string[]);

describe("a drawing", () => {
  test("takes the parts it uses and theirs, once each, and no others", () => {
    const drawings = drawingsOf({
      "card.svg": `<use id="hilt" href="parts.svg#sword"/><use href="parts.svg#blade"/>`,
      "parts.svg": `<g id="sword"><path id="blade"/><use href="#hilt"/></g><path id="hilt"/><path id="cup"/>`,
    });
    expect(idsIn(drawings.markup("card.svg")).sort()).toEqual([
      "card.svg:hilt",
      "parts.svg:blade",
      "parts.svg:hilt",
      "parts.svg:sword",
    ]);
  });

  test("names the file or the part that is missing", () => {
    const drawings = drawingsOf({ "card.svg": `<use href="parts.svg#cup"/>`, "parts.svg": "" });
    expect(() => drawings.markup("other.svg")).toThrow("other.svg is missing");
    expect(() => drawings.markup("card.svg")).toThrow(
      `card.svg needs the part "cup", which is not in parts.svg`,
    );
  });
});

test.each(ARTWORK_NAMES)("every %s card is self-contained", (artwork) => {
  const drawings = new Drawings();
  for (const card of cardsIn(artwork)) {
    const svg = drawCard(drawings, artwork, card);
    const ids = idsIn(svg);
    expect(new Set(ids).size, card).toBe(ids.length);
    for (const href of svg.match(/(?<=href=")[^"]+/g) ?? []) expect(ids, card).toContain(href.slice(1));
    expect(svg.includes("currentColor"), card).toBe(artwork === "french");
  }
});

test("the Piacentine module is at most 110 kB gzip", () => {
  expect(gzipSync(moduleOf(new Drawings(), "piacentine")).length).toBeLessThanOrEqual(110_000);
});
