import browserslist from "browserslist";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "./player.ts";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const oldest = (browser) =>
  Math.min(
    ...browserslist()
      .filter((name) => name.startsWith(`${browser} `))
      .map((name) => parseFloat(name.split(" ")[1])),
  );
const PHONES = Object.entries({ safari_ios: oldest("ios_saf"), chrome_android: oldest("chrome") });

const isTooNew = ({ __compat }) =>
  PHONES.some(([browser, version]) =>
    [__compat.support[browser]]
      .flat()
      .every(({ version_added: since }) => !since || parseFloat(since) > version),
  );

/** By MDN's data, each class and member that one of the oldest phones lacks. */
const LACKING = Object.entries({ ...javascript.builtins, ...api }).flatMap(([name, feature]) =>
  isTooNew(feature)
    ? [[name]]
    : Object.entries(feature)
        .filter(([member, own]) => member !== "__compat" && own.__compat && isTooNew(own))
        .map(([member]) => [name, member.replace(/_static$/, "")]),
);

function remove(features) {
  for (const [name, member] of features) {
    const owner = name === "TypedArray" ? Object.getPrototypeOf(Int8Array) : globalThis[name];
    if (!member) Reflect.deleteProperty(globalThis, name);
    else if (owner)
      for (const holder of [owner, owner.prototype ?? {}, name === "Window" ? globalThis : {}])
        Reflect.deleteProperty(holder, member);
  }
  if (!globalThis.Element) return;
  const { matches } = Element.prototype;
  Element.prototype.matches = function (selector) {
    return matches.call(this, selector.replace(/:(has|focus-visible|modal)\b/, ":unknown"));
  };
}

test("with all that Safari 15 and Chrome 90 lack removed, every game plays and a dialog holds the keyboard", async ({
  player,
  page,
  context,
}) => {
  const removal = `(${remove})(${JSON.stringify(LACKING)});`;
  await page.addInitScript(removal);
  let workers = 0;
  await context.route(/assets\/worker-/, async (route) => {
    workers++;
    await route.fulfill({
      contentType: "text/javascript",
      body: removal + (await (await route.fetch()).text()),
    });
  });
  await player.open("?game=rimpiattino&deal=5&suits=BCDS");
  expect(
    await page.evaluate(() => [
      [].at,
      [].with,
      self.structuredClone,
      self.BroadcastChannel,
      self.HTMLDialogElement,
    ]),
  ).toEqual(Array(5).fill(undefined));
  await player.playByClicks("BCDS", 2);
  await player.reload();
  await expect(player.button(/coperta/)).toHaveCount(34);

  await player.open("?game=enigma&deal=3");
  await player.playByClicks("BCDS", 1);
  await expect(player.button("Annulla mossa")).toBeEnabled();
  for (const game of ["lacune", "buchi", "montana"]) {
    await player.open(`?game=${game}&day=2026-01-01`);
    await player.click("Suggerimento");
    await expect(player.status).toContainText("Per vincere");
  }
  expect(workers).toBeGreaterThan(0);

  await player.menu("Statistiche");
  await expect(player.dialog).toContainText("Finisci una partita");
  for (const key of ["Tab", "Shift+Tab"]) {
    for (let presses = 0; presses < 6; presses++) {
      await page.keyboard.press(key);
      await expect(player.dialog.locator(":focus")).toHaveCount(1);
    }
  }
  await page.keyboard.press("Escape");
  await expect(player.dialog).toBeHidden();
  await expect(player.button("Menu")).toBeFocused();
});

test("the built styles use nothing that those browsers would drop", () => {
  const assets = new URL("../../dist/site/assets/", import.meta.url);
  const styles = readdirSync(assets)
    .filter((name) => name.endsWith(".css"))
    .map((name) => readFileSync(new URL(name, assets), "utf8"))
    .join("");
  expect(styles).toContain("(max-width:480px)");
  const tooNew =
    /:has\(|:focus-visible|@(container|layer|property)|\d(cq[whib]|[dsl]v[wh])\b|@media[^{]*[<>]|[{;](translate|scale|rotate):|color-mix\(/g;
  expect(styles.match(tooNew)).toBeNull();
});

test("an older browser gets a plain message in both languages", async ({ player, page }) => {
  await page.route("**/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.route("**/*.css", async (route) => {
    const styles = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/css", body: styles.replaceAll("aspect-ratio:", "unknown:") });
  });
  await page.goto("./");
  await expect(page.getByText("Questo browser è troppo vecchio")).toBeInViewport();
  await expect(page.getByText("This browser is too old")).toBeInViewport();
  await expect(player.status).toHaveCount(0);
});
