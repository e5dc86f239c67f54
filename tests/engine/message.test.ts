import { expect, test } from "vitest";
import { linkIn } from "../../src/engine/message.ts";
import { GAMES } from "../../src/games/index.ts";

const LINK = "https://example.org/carte/it/gioca/buchi/?deal=7&fill=left#1aB3dE";

test.each([
  LINK,
  `[25/12/26, 09:14] Anna: Buchi, n. 7: ti riesce?\r\n${LINK}\r\nRispondi? Sì!`,
  `Ecco:${LINK}.`,
  `(vedi «${LINK}»)`,
  `\u200e${LINK.replace("deal", "de\u200bal")}😀`,
  `[${LINK}](${LINK})`,
  `<a href="${LINK.replace("&", "&amp;")}">gioca</a>`,
  LINK.replace("https://", ""),
  LINK.replace("#", "%23"),
  `https://example.com/watch?v=1 e poi ${LINK}`,
  `https://example.com/out?u=${encodeURIComponent(LINK)}&h=1`,
])("the link is found in %j", (message) => {
  expect(linkIn(message, GAMES)).toEqual({
    query: "?deal=7&fill=left&game=buchi&lang=it",
    fragment: "#1aB3dE",
  });
});

test("a link of the old form is found, and so is a game's bare address", () => {
  expect(linkIn("Prova http://localhost:4040/?game=buchi&deal=7!", GAMES).query).toBe("?game=buchi&deal=7");
  expect(linkIn("example.org/en/play/lacune/.", GAMES).query).toBe("?game=lacune&lang=en");
});

test.each([
  ["", "no-link"],
  ["Giochiamo? deal=7 https://example.org/carte/it/regole/buchi/", "no-link"],
  [`${LINK} ${LINK.replace("7", "8")}`, "several-links"],
  [`${LINK} ${LINK}x`, "several-links"],
  [LINK.padEnd(64_001), "long-message"],
])("message %# is refused", (message, code) => {
  expect(() => linkIn(message, GAMES)).toThrow(expect.objectContaining({ code }));
});
