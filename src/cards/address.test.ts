import { expect, test } from "vitest";
import { playPath, splitAddress } from "./address.ts";

const LINK = "https://example.org/carte/it/gioca/buchi/?deal=7&fill=left";
const CHALLENGE = "#1aB3dE5gH7";

test("a path names a game and a language, from any sub-path", () => {
  expect(playPath("addiction", "en")).toBe("en/play/addiction/");
  for (const path of ["en/play/addiction/", "/a/b/en/play/addiction", "/EN/play/Addiction/index.html"])
    expect(splitAddress(path)).toEqual({ name: "addiction", language: "en", query: "", fragment: "" });
  for (const path of ["/", "/it/regole/buchi/", "/kit/gioca/buchi/", "/it/gioca/buchi/carte/"])
    expect(splitAddress(`${path}?deal=7`)).toEqual({ query: "?deal=7", fragment: "" });
});

const CHATS = {
  "as it is": (link) => link,
  "before a full stop": (link) => `${link}.`,
  "at the end of a bracket": (link) => `${link})!`,
  "at the end of a quotation, and tapped": (link) => new URL(`${link}»…`).href,
  "with its # escaped": (link) => link.replace("#", "%23"),
  "with its # escaped, before a full stop": (link) => `${link.replace("#", "%23")}.`,
  "with its & escaped": (link) => link.replaceAll("&", "&amp;"),
  "with its & escaped twice": (link) => link.replaceAll("&", "&amp;amp%3B"),
  "with tracking in its query": (link) => link.replace(/#|$/, "&utm_source=x$&"),
  "with tracking at its very end": (link) => `${link}.?utm_source=x`,
  "with its # escaped, and tracking": (link) => `${link.replace("#", "%23")}&utm_source=x`,
};

test.each(Object.entries(CHATS))("a link reads the same %s", (_, chat) => {
  for (const fragment of ["", CHALLENGE]) {
    const parts = splitAddress(chat(LINK + fragment));
    expect({ ...parts, query: parts.query.replace("&utm_source=x", "") }).toEqual({
      name: "buchi",
      language: "it",
      query: "?deal=7&fill=left",
      fragment,
    });
  }
});

test("the dots of a layout stay, and so does a # that is escaped in another's parameter", () => {
  expect(splitAddress("?layout=5C.2B.1S.").query).toBe("?layout=5C.2B.1S");
  expect(splitAddress(`?tag=%232026&deal=7${CHALLENGE}`)).toEqual({
    query: "?tag=%232026&deal=7",
    fragment: CHALLENGE,
  });
});
