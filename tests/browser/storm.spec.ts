import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { GAMES } from "../../src/games/index.ts";
import { expect, test } from "./player.ts";

const KEYS = "1 2 3 4 Enter Space Escape ArrowLeft ArrowRight ArrowUp ArrowDown z z y h".split(" ");
const INPUTS = Number(process.env.STORM_INPUTS ?? 150);
const BETWEEN_CHECKS = 50;

/** All but what leaves the page, or the Italian in which the screen is checked. */
const CONTROL = "button:enabled:not(.spot, :has(.lucide-share-2, .lucide-download, .lucide-printer))";

test.use({ reducedMotion: "reduce" });

for (const [index, { id }] of GAMES.entries()) {
  test(`random presses in ${id} raise no error, and the screen equals the state`, async ({
    player,
    page,
  }) => {
    const random = mersenne(Number(process.env.SEED ?? 40) + index);
    const any = (count) => uniformInt(random, 0, count - 1);
    // The deals come from the seed too. The count lives in sessionStorage, so that it goes on after a reload.
    await page.addInitScript(() => {
      crypto.getRandomValues = (words) =>
        words.fill(Math.imul((sessionStorage.drawn = Number(sessionStorage.drawn ?? 0) + 1), 0x9e3779b9));
    });

    /** The centre of something that the first of these selectors finds. An open dialog goes before them all. */
    const pointAt = (...selectors) =>
      page.evaluate(
        ([selectors, pick]) => {
          const found = selectors.map((each) => document.querySelectorAll(each)).find(({ length }) => length);
          const element = found?.[pick % found.length];
          if (element?.closest("dialog")) element.scrollIntoView({ block: "nearest" });
          const { x, y, width, height } = element?.getBoundingClientRect() ?? new DOMRect(1, 1);
          return [x + width / 2, y + height / 2];
        },
        [[`dialog[open] ${CONTROL}`, ...selectors], any(1000)],
      );
    const tap = async (...selectors) => page.mouse.click(...(await pointAt(...selectors)));

    async function drag() {
      await page.mouse.move(...(await pointAt(".tray button, .movable")));
      await page.mouse.down();
      await page.mouse.move(...(await pointAt(".tableau button")));
      if (any(3) === 0) await page.keyboard.press("z");
      await page.mouse.up();
    }

    const onward = ["main .primary", ".target", ".movable, .tray button:not(.spent)"];
    const actions = [
      [42, () => tap(...onward)],
      [12, () => tap("button.spot")],
      [14, () => page.keyboard.press(KEYS[any(KEYS.length)])],
      [20, () => tap(`main ${CONTROL}:not(.traditional *)`)],
      [5, drag],
      [2, () => tap(".traditional button")],
      [3, () => tap(`header ${CONTROL}`)],
      [1, () => player.reload()],
    ].flatMap(([weight, action]) => Array(weight).fill(action));

    await player.open(`?game=${id}&deal=200&suits=${[...GAMES[index].deck.suits].join("")}`);
    for (let input = 1; input <= INPUTS; input++) {
      await actions[any(actions.length)]();
      if (input % BETWEEN_CHECKS > 0) continue;
      // One closes a dialog, the other ends what the table plays or shows by itself.
      await page.keyboard.press("Escape");
      await page.keyboard.press("Escape");
      await player.expectScreenToEqualState();
    }
    await expect(player.alert.filter({ hasText: /danneggiato|non si è caricata/ })).toHaveCount(0);
  });
}
