import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { expect, test } from "./player.ts";

const KEYS = [
  "1",
  "2",
  "3",
  "4",
  "Enter",
  "Space",
  "Escape",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "z",
  "z",
  "y",
  "h",
];

test("after a storm of 2,000 inputs the screen equals the state", async ({ player, page }) => {
  test.setTimeout(30 * 60_000);
  const random = mersenne(Number(process.env.SEED ?? 40));
  const any = (count) => uniformInt(random, 0, count - 1);
  // The deals come from the seed too. The count lives in sessionStorage, so that it goes on after a reload.
  await page.addInitScript(() => {
    crypto.getRandomValues = (words) =>
      words.fill(Math.imul((sessionStorage.drawn = Number(sessionStorage.drawn ?? 0) + 1), 0x9e3779b9));
  });

  async function pointAt(selector) {
    const points = await page
      .locator(selector)
      .evaluateAll((all) =>
        all
          .map((element) => element.getBoundingClientRect())
          .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
      );
    const pick = any(1000);
    return points[pick % points.length] ?? [1, 1];
  }
  const tap = async (selector) => page.mouse.click(...(await pointAt(selector)));

  async function drag() {
    await page.mouse.move(...(await pointAt(".tray button, .movable")));
    await page.mouse.down();
    await page.mouse.move(...(await pointAt(".tableau button")));
    if (any(3) === 0) await page.keyboard.press("z");
    await page.mouse.up();
  }

  async function changeGame() {
    if (!(await player.dialog.isVisible())) await tap("h1 button");
    await tap(".game-tiles button");
  }

  const actions = [
    [
      42,
      async () =>
        tap((await page.locator(".target").count()) ? ".target" : ".movable, .tray button:not(.spent)"),
    ],
    [14, () => tap("button.spot")],
    [22, () => page.keyboard.press(KEYS[any(KEYS.length)])],
    [10, () => tap(".tools button:not(:has(.lucide-share-2)), .solver-buttons button")],
    [6, drag],
    [3, () => tap(".traditional button")],
    [2, changeGame],
    [1, () => player.reload()],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  await player.open();
  const games = new Set();
  for (let input = 1; input <= 2000; input++) {
    await actions[any(actions.length)]();
    games.add(new URL(page.url()).searchParams.get("game"));
    if (input % 250 > 0) continue;
    // One closes a dialog, the other stops what the table plays by itself.
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
    await player.expectScreenToEqualState();
  }
  expect(games.size).toBe(4);
  await expect(player.alert).toHaveCount(0);
});
