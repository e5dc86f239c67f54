import { expect, test } from "vitest";
import { addressOf, linkAt } from "../../src/engine/address.ts";
import { printLink, readLink } from "../../src/engine/link.ts";
import { nameOf, variantsOf } from "../../src/engine/variant.ts";
import { GAMES } from "../../src/games/index.ts";
import { gameNamed } from "../table.ts";

const read = (address) => readLink(linkAt(address, GAMES).query, GAMES, "2026-12-25");
const layout = gameNamed("buchi").deal(7).join(".");

test.each([
  ["?game=rimpiattino&deal=123&suits=DCBS", "rimpiattino/?deal=123&suits=DCBS", "Rimpiattino"],
  ["?game=enigma&stage=1", "enigma/?stage=1", "Enigma"],
  [`?game=buchi&layout=${layout}&fill=left`, `buchi/?layout=${layout}&fill=left`, "Buchi"],
  ["?game=lacune&deal=12&fill=addiction", "lacune/?deal=12&fill=addiction", "Lacune"],
  ["?game=montana&day=2026-12-25", "montana/?day=2026-12-25", "Montana"],
  ["?game=montana&stage=2", "montana/?stage=2", "Montana"],
  ["?game=montana&deal=12&fill=addiction", "addiction/?deal=12", "Addiction"],
  ["?game=montana&deal=12&fill=addiction&redeals=2", "addiction/?deal=12&redeals=2", "Addiction"],
  [
    "?game=montana&day=2026-12-25&level=easy&fill=addiction",
    "addiction/?day=2026-12-25&level=easy",
    "Addiction",
  ],
])("%s lies at %s", async (link, address, name) => {
  expect(addressOf(link, GAMES, "it")).toBe(`it/gioca/${address}`);
  expect(addressOf(`${link}#1abc`, GAMES, "en")).toBe(`en/play/${address}#1abc`);
  for (const form of [`https://example.org/carte/it/gioca/${address}`, `https://example.org/${link}`]) {
    const { setup } = await read(form);
    expect([printLink(setup), nameOf(setup)]).toEqual([link, name]);
  }
});

test("no two variants share an address, and each game is its own first", () => {
  const ids = GAMES.flatMap(variantsOf).map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  for (const game of GAMES) expect(variantsOf(game)[0]).toMatchObject({ id: game.id, name: game.name });
});

test("a path alone asks for the player's own table of that game, under the rule that it names", async () => {
  expect(await read("/it/gioca/buchi/")).toMatchObject({ setup: null, namesOptions: false });
  expect(await read("/en/play/addiction/")).toMatchObject({
    setup: null,
    namesOptions: true,
    options: { fill: "addiction", redeals: 3 },
  });
  expect(await read("/carte/")).toBeNull();
  await expect(read("/it/gioca/scopa/?deal=1")).rejects.toMatchObject({ reason: { code: "bad-game" } });
});

test("a parameter outweighs the path", async () => {
  expect(linkAt("/it/gioca/addiction/?game=buchi&lang=en", GAMES).query).toBe("?game=buchi&lang=en");
  expect(linkAt("/en/play/buchi/?deal=7.", GAMES).query).toBe("?deal=7&game=buchi&lang=en");
  expect(nameOf((await read("/it/gioca/montana/?deal=1&fill=addiction")).setup)).toBe("Addiction");
});
