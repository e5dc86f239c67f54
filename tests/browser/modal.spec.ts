import { expect, test } from "./player.ts";

test("nothing behind a dialog can be reached, not even a table that is drawn meanwhile", async ({
  player,
  page,
}) => {
  // Chromium's own tree is what TalkBack reads.
  const session = await page.context().newCDPSession(page);
  const buttons = async () =>
    (await session.send("Accessibility.getFullAXTree")).nodes
      .filter(({ ignored, role }) => !ignored && ["button", "link"].includes(role.value))
      .map(({ name }) => name.value);
  const cards = async () => (await buttons()).filter((name) => /^(Fila|Riserva) \d/.test(name)).length;

  await player.open("?game=rimpiattino&deal=1");
  expect(await cards()).toBeGreaterThanOrEqual(40);
  await player.click("Menu");
  await player.dialog.waitFor();
  await page.locator(".tray").evaluate((tray) => tray.closest("main").append(tray.cloneNode(true)));
  expect(await buttons()).toHaveLength(await player.dialog.getByRole("button").count());
  await page.locator(".header button").first().focus();
  await expect(player.dialog.locator(":focus")).toHaveCount(1);
  await page.locator("main > .tray").evaluate((copy) => copy.remove());

  await player.dialog.getByRole("button", { name: "Statistiche" }).click();
  await player.dialog.getByRole("heading", { name: "Statistiche" }).waitFor();
  expect(await cards()).toBe(0);
  await player.close();
  expect(await cards()).toBeGreaterThanOrEqual(40);
  await expect(player.button("Menu")).toBeFocused();
});
