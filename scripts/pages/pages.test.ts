import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { variantsOf } from "../../src/engine/variant.ts";
import { GAMES } from "../../src/games/index.ts";
import { previewPath } from "../previews/format.ts";
import { notFoundDocument, readingDocument, tableDocument } from "./document.ts";
import { createStyleHoister } from "./markup.ts";
import { filesForCrawlers } from "./search.ts";
import { readContact, readSiteUrl } from "./settings.ts";

const SITE = "https://example.org/carte/";
const SHELL = readFileSync(new URL("../../src/web/index.html", import.meta.url), "utf8");
const page = {
  language: "it",
  addresses: { it: "it/regole/buchi/", en: "en/rules/buchi/" },
  title: "Buchi & <altro>",
  description: 'Un "solitario" </script> $&',
  preview: "buchi",
  game: { name: "Buchi", address: "it/gioca/buchi/" },
  body: '<a href="/it/gioca/buchi/">Gioca</a><a href="#storia"><img src="/assets/1D.svg"></a>',
};
const table = { ...page, language: "en", addresses: { it: "it/gioca/buchi/", en: "en/play/buchi/" } };
const hosting = (site) => ({ site, policy: "default-src 'none'", themeColour: "#000" });
const html = (site) => readingDocument(page, "assets/pages.css", hosting(site));
const tableHtml = (own, site) => tableDocument(SHELL, own, "assets/pages.css", hosting(site));
const addressesIn = (text) => text.match(/(?<=(href|src)=")[^"]+/g);
const property = (text, name) => new RegExp(`property="${name}" content="([^"]*)"`).exec(text)?.[1];

test("a page finds the site from its own folder, and its texts stay text", () => {
  expect(addressesIn(html())).toEqual([
    "../../../icon.svg",
    "../../../assets/pages.css",
    "../../../it/gioca/buchi/",
    "#storia",
    "../../../assets/1D.svg",
  ]);
  for (const text of [html(SITE), tableHtml(table, SITE)]) {
    expect(text).toContain("<title>Buchi &amp; &lt;altro></title>");
    expect(text).not.toContain("</script> ");
    expect(property(text, "og:description")).toBe("Un &quot;solitario&quot; &lt;/script> $&amp;");
  }
});

test("with the site's address a page names itself, its translations and a free game", () => {
  expect(html(SITE).match(/<link rel="(canonical|alternate)".*/g)).toEqual([
    `<link rel="alternate" hreflang="it" href="${SITE}it/regole/buchi/"/>`,
    `<link rel="alternate" hreflang="en" href="${SITE}en/rules/buchi/"/>`,
    `<link rel="alternate" hreflang="x-default" href="${SITE}en/rules/buchi/"/>`,
    `<link rel="canonical" href="${SITE}it/regole/buchi/"/>`,
  ]);
  expect(JSON.parse(/ld\+json">(.*)<\/script>/.exec(html(SITE))[1])).toMatchObject({
    name: "Buchi",
    description: page.description,
    url: `${SITE}it/gioca/buchi/`,
    offers: { price: "0" },
  });
});

test("a table has its own language, address and preview, the site's root as its base, and no canonical address", () => {
  const text = tableHtml(table, SITE);
  expect(text).toContain('<html lang="en">');
  expect(text).toContain('<base href="../../../" />');
  expect(text).toContain('<a href="./it/gioca/buchi/">');
  expect(text).toContain(`hreflang="it" href="${SITE}it/gioca/buchi/"`);
  expect(text).not.toContain("canonical");
  expect(property(text, "og:url")).toBe(`${SITE}en/play/buchi/`);
  expect(property(text, "og:image")).toBe(`${SITE}previews/buchi.jpg`);
  expect(property(tableHtml(table), "og:image")).toBe("../../../previews/buchi.jpg");
  expect(tableHtml({ ...table, addresses: undefined })).toContain('<base href="./" />');
});

test("every variant has its preview", () => {
  const isThere = ({ id }) => existsSync(new URL(`../../src/web/public/${previewPath(id)}`, import.meta.url));
  expect(GAMES.flatMap(variantsOf).filter((variant) => !isThere(variant))).toEqual([]);
});

test("the page that is not found reaches the site from any depth", () => {
  const addresses = (site) => addressesIn(notFoundDocument(page, "pages.css", hosting(site))).slice(0, 3);
  expect(addresses(SITE)).toEqual(["/carte/icon.svg", "/carte/pages.css", "/carte/it/gioca/buchi/"]);
  expect(addresses()).toEqual(["/icon.svg", "/pages.css", "/it/gioca/buchi/"]);
});

test("the sitemap needs the site's address, and robots.txt a site at the root", () => {
  expect(filesForCrawlers([page])).toEqual({});
  const files = filesForCrawlers([{ ...page, addresses: undefined }, table], SITE);
  expect(Object.keys(files)).toEqual(["sitemap.xml"]);
  expect(files["sitemap.xml"].match(/(?<=<loc>)[^<]+/g)).toEqual([SITE, `${SITE}en/play/buchi/`]);
  expect(filesForCrawlers([page], "https://example.org/")["robots.txt"]).toContain(
    "Sitemap: https://example.org/sitemap.xml",
  );
});

test("SITE_URL may lack its last slash or be empty, and is otherwise a full address", () => {
  expect([SITE, "https://example.org/carte", " ", undefined].map(readSiteUrl)).toEqual([
    SITE,
    SITE,
    undefined,
    undefined,
  ]);
  for (const text of ["example.org/carte", "/carte/", "localhost:4040", `${SITE}?game=buchi`])
    expect(() => readSiteUrl(text)).toThrow(text);
});

test("SITE_CONTACT is an email address or a web address", () => {
  expect([" anna@example.org ", "mailto:anna@example.org", SITE, "", undefined].map(readContact)).toEqual([
    "mailto:anna@example.org",
    "mailto:anna@example.org",
    SITE,
    undefined,
    undefined,
  ]);
  for (const text of ["Anna", "example.org", "anna@example", "javascript:alert(1)//a@example.org"])
    expect(() => readContact(text)).toThrow(text);
});

test("equal style attributes become one rule", () => {
  const { hoist, rules } = createStyleHoister();
  expect(hoist('<b style="color:red;"><i style="--n:2;"><u style="color:red;">')).toBe(
    '<b data-style="0"><i data-style="1"><u data-style="0">',
  );
  expect(rules()).toBe('[data-style="0"]:not(#_){color:red;}[data-style="1"]:not(#_){--n:2;}');
});
