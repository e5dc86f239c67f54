import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { gameNamed, playOn, settle, visit } from "../../../tests/table.ts";
import { linkAt } from "../../engine/address.ts";
import { printLink } from "../../engine/link.ts";
import { GAMES } from "../../games/index.ts";
import { arrive, openMessage } from "./arrival.ts";

const SITE = "https://example.org/carte/";
const FRAGMENT = "#1Ud2uLzi5uxzqBPZMacLBlgRKh31fZsET";
const CHALLENGE = `it/gioca/rimpiattino/?deal=3${FRAGMENT}`;
const UNKNOWN = `${SITE}?game=scopa&deal=7#2abc`;

/** A page from the offline copy. `update` stands for the host's answer. */
async function open(address, update = async () => ({})) {
  const registration = { update: vi.fn(async () => Object.assign(registration, await update())) };
  const replace = vi.fn();
  vi.stubGlobal("navigator", {
    serviceWorker: { controller: {}, getRegistration: async () => registration },
  });
  vi.stubGlobal("document", { baseURI: SITE });
  vi.stubGlobal("location", { replace });
  const app = await visit(linkAt(address, GAMES).query);
  const bar = { pin: signal(null) };
  await arrive(app, bar, address);
  await settle();
  return {
    app,
    replace,
    updates: () => registration.update.mock.calls.length,
    paste: (message) => openMessage(app, bar, message),
    pinned: () => bar.pin.value?.() ?? false,
    notices: () => app.notices.list.value.map(({ topic }) => topic),
  };
}

const hasRelease = async () => ({ installing: {} });

test("a challenge stays in the address while its deal is on the table, under any suits", async () => {
  const { app, pinned, notices } = await open(`${SITE}?game=rimpiattino&deal=3&utm_source=x${FRAGMENT}.`);
  expect([pinned(), notices()]).toEqual([CHALLENGE, []]);
  const deal = app.play.setup.value;
  playOn(app);
  app.navigation.retry({ suits: "DCBS" });
  expect(pinned()).toBe(CHALLENGE);
  await app.navigation.openGame(gameNamed("enigma"));
  expect(pinned()).toBe(false);
  await app.navigation.openDeal(deal);
  expect(pinned()).toBe(CHALLENGE);
});

test("a pasted challenge opens on this site, and a damaged one opens its deal and says so", async () => {
  const { app, paste, pinned, notices, replace } = await open(`${SITE}?deal=1`);
  await paste(`Ti sfido: http://localhost:4040/?deal=3${FRAGMENT.slice(0, -1)}`);
  expect([printLink(app.play.setup.value), notices()]).toEqual(["?game=rimpiattino&deal=3", ["challenge"]]);
  await paste(`Ti sfido: http://localhost:4040/en/play/rimpiattino/?deal=3${FRAGMENT}!`);
  expect([pinned(), notices()]).toEqual([CHALLENGE, []]);
  expect(replace).not.toHaveBeenCalled();
});

test("a link that is not known is not called bad while a later release loads", async () => {
  const { pinned, notices, replace } = await open(UNKNOWN, hasRelease);
  expect([pinned(), notices()]).toEqual([UNKNOWN, ["update"]]);
  expect(replace.mock.calls).toEqual([[`${SITE}?game=scopa&deal=7&from-host=#2abc`]]);

  const retry = await open(replace.mock.calls[0][0], hasRelease);
  expect([retry.pinned(), retry.notices(), retry.updates()]).toEqual([UNKNOWN, ["link"], 0]);
});

test("a challenge of a later version is tried again too", async () => {
  const address = `${SITE}it/gioca/rimpiattino/?deal=3#3abcxPKHF`;
  const { app, pinned, notices, replace } = await open(address, hasRelease);
  expect([app.play.setup.value.deal, pinned(), notices()]).toEqual([3, address, ["update"]]);
  expect(replace.mock.calls).toEqual([[address.replace("#", "&from-host=#")]]);
  expect((await open(address)).notices()).toEqual(["challenge"]);
});

test("with no network it is refused, and keeps its address until the player goes on", async () => {
  const { app, pinned, notices, replace } = await open(UNKNOWN, () => Promise.reject(new TypeError()));
  expect([pinned(), notices()]).toEqual([UNKNOWN, ["link"]]);
  expect(replace).not.toHaveBeenCalled();
  playOn(app, 1);
  expect(pinned()).toBe(false);
});

test("a slip that no release can read is refused at once", async () => {
  const { pinned, notices, updates } = await open(`${SITE}?deal=0`, hasRelease);
  expect([pinned(), notices(), updates()]).toEqual([false, ["link"], 0]);
});

test("a pasted link that is not known is tried on this site, never at its own host", async () => {
  const { paste, replace } = await open(`${SITE}?deal=1`, hasRelease);
  void paste("https://example.com/it/gioca/scopa/?deal=7");
  await vi.waitFor(() => expect(replace).toHaveBeenCalled());
  expect(replace.mock.calls).toEqual([[`${SITE}?deal=7&game=scopa&lang=it&from-host=`]]);
});
