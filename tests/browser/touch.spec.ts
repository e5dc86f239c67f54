import { expect, test } from "./player.ts";

test.use({ hasTouch: true, isMobile: true });

async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const centre = async (spot, shift = 0) => {
    const { x, y, width, height } = await spot.boundingBox();
    return { x: x + width * (0.5 + shift), y: y + height / 2 };
  };
  return {
    session,
    centre,
    down: async (spot) => send("touchStart", await centre(spot)),
    async moveTo(spot, shift) {
      const { x, y } = await centre(spot, shift);
      for (const short of [30, 10, 0]) await send("touchMove", { x, y: y + short });
    },
    move: (point) => send("touchMove", point),
    up: () => send("touchEnd"),
    cancel: () => send("touchCancel"),
  };
}

test("an overlap is enough for a drop, and a drag does not scroll", async ({ player, page }) => {
  await player.open("?game=rimpiattino&deal=1");
  const finger = await fingerOn(page);
  await finger.down(player.reserve(1));
  await finger.moveTo(player.place(2, 5), 0.8);
  await finger.up();
  await expect(player.place(2, 5)).toHaveAccessibleName("Fila 2, posto 5: cinque di denari");
  expect(await page.evaluate(() => [scrollY, visualViewport.offsetTop])).toEqual([0, 0]);
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
});

test("a cancelled or refused drag puts the card back", async ({ player, page }) => {
  await player.open("?game=rimpiattino&deal=1");
  const finger = await fingerOn(page);
  await finger.down(player.reserve(1));
  await finger.moveTo(player.place(2, 5));
  await expect(page.locator(".dragged")).toHaveCount(1);
  await finger.cancel();
  await finger.down(player.reserve(1));
  await finger.moveTo(player.place(2, 1));
  await finger.up();
  await expect(player.status).toContainText("Posto sbagliato");
  await expect(player.button(/coperta/)).toHaveCount(36);
  await player.expectScreenToEqualState();
});

test("a long press on a gap lights its card, and sliding off moves nothing; a drag fills it", async ({
  player,
  page,
}) => {
  await player.open("?game=buchi&deal=7&suits=BCDS");
  const finger = await fingerOn(page);
  await finger.down(player.place(2, 2));
  await expect(page.locator(".lit")).toHaveAccessibleName(/due di coppe/);
  await finger.moveTo(player.place(3, 5));
  await finger.up();
  await expect(page.locator(".lit")).toHaveCount(0);
  await expect(player.button("Annulla mossa")).toBeDisabled();
  await finger.down(player.place(1, 7));
  await finger.moveTo(player.place(2, 2));
  await finger.up();
  await expect(player.place(2, 2)).toHaveAccessibleName(/: due di coppe/);
});

test("a tap counts when the finger lifts on the same card, however it drifted or long it was held", async ({
  player,
  page,
}) => {
  await player.open("?game=rimpiattino&deal=1");
  const finger = await fingerOn(page);
  async function drift(spot, across, down) {
    const { x, y } = await finger.centre(spot);
    await finger.down(spot);
    await finger.move({ x: x + across, y: y + down });
    await finger.up();
  }
  await drift(player.reserve(1), 25, -30);
  await expect(player.reserve(1)).toHaveAttribute("aria-pressed", "true");
  await drift(player.place(2, 5), 19, 19);
  await expect(player.place(2, 5)).toHaveAccessibleName("Fila 2, posto 5: cinque di denari");

  await player.open("?game=buchi&deal=7&suits=BCDS");
  await finger.down(player.place(2, 2));
  await expect(page.locator(".lit")).toHaveAccessibleName(/due di coppe/);
  await finger.up();
  await expect(player.place(2, 2)).toHaveAccessibleName(/: due di coppe/);
  await player.click("Annulla mossa");
  await drift(player.place(1, 7), 30, 0);
  await expect(player.place(2, 2)).toHaveAccessibleName(/: due di coppe/);
  await player.expectScreenToEqualState();
});

test("a move that cannot be undone is never drawn to another row", async ({ player, page }) => {
  await player.open("?game=rimpiattino&deal=1");
  await player.playByClicks("BCDS", 1);
  // The denari now have row 3. This card is let go on that row, overlapping its own place in row 2.
  const suits = "BCDS";
  let move = await player.nextMove(suits);
  while (move.row === 3) {
    await player.playByClicks(suits, 1);
    move = await player.nextMove(suits);
  }
  const before = await player.names(".tableau");
  const finger = await fingerOn(page);
  const { x, y, width } = await player.place(3, move.place).boundingBox();
  await finger.down(player.reserve(move.slot));
  await finger.move({ x: x + width / 2, y: y + 8 });
  await finger.up();
  await expect(player.status).toContainText("di un altro seme");
  await player.click("Annulla scelta");
  expect(await player.names(".tableau")).toEqual(before);
});

test("in quick play a double tap plays one card", async ({ player, page }) => {
  await player.open("?game=rimpiattino&deal=3&suits=CSBD");
  await player.toggle("Gioco rapido");
  const { session, centre } = await fingerOn(page);
  const point = await centre(player.reserve(1));
  // The events carry their own times, so a slow machine cannot turn a double tap into two single ones.
  const start = Date.now() / 1000;
  async function faceDownAfterTapAt(seconds) {
    const timestamp = start + seconds;
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    await session.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timestamp + 0.05,
    });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    return player.button(/coperta/).count();
  }
  expect([await faceDownAfterTapAt(0), await faceDownAfterTapAt(0.1), await faceDownAfterTapAt(1)]).toEqual([
    35, 35, 34,
  ]);
});

test("Z, Y and H work with Caps Lock, on a Cyrillic layout, and where Z and Y change places", async ({
  player,
  page,
}) => {
  await player.open("?game=enigma&deal=3&suits=BCDS");
  await player.playByClicks("BCDS", 1);
  const { session } = await fingerOn(page);
  const press = (key, code) => session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  for (const [[z, y, h], codes] of [
    ["ZYH", "ZYH"],
    ["янр", "ZYH"],
    ["ЯНР", "ZYH"],
    ["zyh", "YZH"],
  ]) {
    await press(z, `Key${codes[0]}`);
    await expect(player.button("Ripeti mossa")).toBeEnabled();
    await press(y, `Key${codes[1]}`);
    await expect(player.button("Ripeti mossa")).toBeDisabled();
    const guidance = await player.status.textContent();
    await press(h, `Key${codes[2]}`);
    await expect(player.status).not.toHaveText(guidance);
  }
});

test("the board changes at a tap, and the card flies home without turning back", async ({ player, page }) => {
  await player.open("?game=buchi&deal=7&suits=BCDS");
  const gap = await (await fingerOn(page)).centre(player.place(2, 2));
  const frames = await page.evaluate(async (gap) => {
    const card = document.querySelector('.card [data-card="2C"]').parentElement;
    const home = card.id;
    document.getElementById("spot-2-2").click();
    await Promise.resolve();
    const frames = [];
    do {
      await new Promise(requestAnimationFrame);
      const { x, y, width, height } = card.getBoundingClientRect();
      frames.push({
        isFlying: card.getAnimations().length > 0,
        isOnOldBoard: card.id === home,
        distance: Math.round(Math.hypot(x + width / 2 - gap.x, y + height / 2 - gap.y)),
      });
    } while (frames.at(-1).isFlying);
    return frames;
  }, gap);
  expect(frames[0]).toMatchObject({ isFlying: true, isOnOldBoard: false });
  expect(frames.at(-1)).toEqual({ isFlying: false, isOnOldBoard: false, distance: 0 });
  const distances = frames.map(({ distance }) => distance);
  expect(distances).toEqual(distances.toSorted((a, b) => b - a));
});

test("a card whose flight starts after the frame waits where it was", async ({ player, page }) => {
  await player.open("?game=buchi&deal=7&suits=BCDS");
  const [atStart, beforeStart] = await page.evaluate(async () => {
    const card = document.querySelector('.card [data-card="2C"]').parentElement;
    document.getElementById("spot-2-2").click();
    await new Promise(requestAnimationFrame);
    const [flight] = card.getAnimations();
    return [0, -1].map((time) => ((flight.currentTime = time), getComputedStyle(card).transform));
  });
  expect(atStart).toContain("matrix");
  expect(beforeStart).toBe(atStart);
});

for (const [what, next, gapHolds] of [
  ["another move", "#spot-2-6", "due di coppe"],
  ["an undo", '[title="Annulla mossa"]', "vuoto"],
])
  test(`${what} before the board has followed a card leaves the right table`, async ({ player, page }) => {
    await player.open("?game=buchi&deal=7&suits=BCDS");
    await page.locator(next).evaluate(async (button) => {
      document.getElementById("spot-2-2").click();
      await Promise.resolve();
      button.click();
    });
    await player.expectScreenToEqualState();
    await expect(player.place(2, 2)).toHaveAccessibleName(new RegExp(`: ${gapHolds}`));
    await expect(page.locator(".flying")).toHaveCount(0);
  });

test("ten fast taps on undo are ten undos and no zoom, and a pinch may still zoom", async ({
  player,
  page,
}) => {
  await player.open("?game=rimpiattino&deal=3&suits=BCDS");
  await player.playByClicks("BCDS", 11);
  const { x, y } = await (await fingerOn(page)).centre(player.button("Annulla mossa"));
  for (let i = 0; i < 10; i++) await page.touchscreen.tap(x, y);
  await expect(player.button(/coperta/)).toHaveCount(35);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  await expect(player.button("Annulla mossa")).toHaveCSS("touch-action", "manipulation");
  await expect(player.place(1, 1)).toHaveCSS("touch-action", "pinch-zoom");
  await expect(page.locator('meta[name="viewport"]')).not.toHaveAttribute(
    "content",
    /user-scalable|maximum-scale/,
  );
});

test("a double click, then undo, loses no card", async ({ player }) => {
  await player.open("?game=buchi&deal=7&suits=BCDS");
  const before = await player.names();
  await player.place(2, 2).dblclick();
  await player.click("Annulla mossa");
  await expect.poll(player.names).toEqual(before);
  await player.expectScreenToEqualState();
});

test("the second half of a double tap does not press the button that takes the first one's place", async ({
  player,
  page,
}) => {
  await player.open("?game=buchi&deal=7&suits=BCDS&redeals=2");
  await player.button("Ridistribuisci (2)").dblclick();
  await expect(player.button("Ridistribuisci (1)")).toBeVisible();
  await player.open("?game=rimpiattino&deal=3");
  await player.playByClicks("BCDS", 1);
  await player.click("Nuova partita");
  await player.button("Torna alla partita di prima").dblclick();
  await expect(page.getByRole("banner")).not.toContainText("con aiuto");
  await player.button("Menu").dblclick();
  await expect(player.dialog).toContainText("Impostazioni");
});

test("Back closes a dialog and stays on the table", async ({ player, page }) => {
  await player.open("?game=rimpiattino&deal=1");
  await player.menu("Regole e storia");
  await expect(player.dialog).toContainText("Un po’ di storia");
  await page.goBack();
  await expect(player.dialog).toBeHidden();
  await expect(page).toHaveURL(/deal=1$/);
});

test("under a finger the deal arrives in one motion, and in none if motion is reduced", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.moved = [];
    Element.prototype.animate = function (...args) {
      window.moved.push(this.classList[0]);
      return animate.apply(this, args);
    };
  });
  for (const [reducedMotion, moved] of [
    ["no-preference", ["tableau", "tray"]],
    ["reduce", []],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await player.open("?game=rimpiattino&deal=1");
    await player.click("Nuova partita");
    await expect(page).not.toHaveURL(/deal=1$/);
    expect(await page.evaluate(() => window.moved)).toEqual(moved);
  }
});
