import { expect, test } from "vitest";
import { documentOf } from "./document.ts";
import { createStyleHoister } from "./markup.ts";
import { readSiteUrl, sitemap } from "./search.ts";

const SITE = "https://example.org/carte/";
const page = {
  language: "it",
  addresses: { it: "it/regole/buchi/", en: "en/rules/buchi/" },
  title: "Buchi & <altro>",
  description: 'Un "solitario" </script>',
  game: { id: "buchi", name: "Buchi" },
  body: '<a href="/?game=buchi">Gioca</a><a href="#storia"><img src="/assets/1D.svg"></a>',
};
const html = (site) =>
  documentOf(page, "assets/pages.css", { site, policy: "default-src 'none'", themeColour: "#000" });

test("a page finds the site from its own folder, and its texts stay text", () => {
  expect(html().match(/(?<=(href|src)=")[^"]+/g)).toEqual([
    "../../../icon.svg",
    "../../../assets/pages.css",
    "../../../?game=buchi",
    "#storia",
    "../../../assets/1D.svg",
  ]);
  expect(html()).toContain("<title>Buchi &amp; &lt;altro></title>");
  expect(html(SITE).match(/<\/script>/g)).toHaveLength(1);
});

test("with the site's address a page names itself, its translations and a free game", () => {
  expect(html(SITE).match(/<link rel="(canonical|alternate)".*/g)).toEqual([
    `<link rel="canonical" href="${SITE}it/regole/buchi/"/>`,
    `<link rel="alternate" hreflang="it" href="${SITE}it/regole/buchi/"/>`,
    `<link rel="alternate" hreflang="en" href="${SITE}en/rules/buchi/"/>`,
    `<link rel="alternate" hreflang="x-default" href="${SITE}en/rules/buchi/"/>`,
  ]);
  expect(JSON.parse(/ld\+json">(.*)<\/script>/.exec(html(SITE))[1])).toMatchObject({
    name: "Buchi",
    description: page.description,
    url: `${SITE}?game=buchi`,
    offers: { price: "0" },
  });
  expect(sitemap(SITE, [page]).match(/(?<=<loc>)[^<]+/g)).toEqual([SITE, `${SITE}it/regole/buchi/`]);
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

test("equal style attributes become one rule", () => {
  const { hoist, rules } = createStyleHoister();
  expect(hoist('<b style="color:red;"><i style="--n:2;"><u style="color:red;">')).toBe(
    '<b data-style="0"><i data-style="1"><u data-style="0">',
  );
  expect(rules()).toBe('[data-style="0"]:not(#_){color:red;}[data-style="1"]:not(#_){--n:2;}');
});
