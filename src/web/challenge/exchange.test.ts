import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { afterEach, describe, expect, test, vi } from "vitest";
import { playOn, recordsIn, settle, visit } from "../../../tests/table.ts";
import { printLink } from "../../engine/link.ts";
import { deal, solve, start } from "../../index.ts";
import { PageProvider } from "../parts/page.tsx";
import { goToChallenge, openChallenges } from "./open-challenges.ts";
import receiveChallenge, { prepare } from "./receive.ts";
import { startRematch } from "./rematch.ts";
import RivalLine, { compareAtResult } from "./rival-line.tsx";
import RivalsOnDeal from "./rivals-on-deal.tsx";
import { sendChallenge } from "./send.tsx";
import Tallies from "./tallies.tsx";
import { watch } from "./watch.ts";

const DEAL = "?game=rimpiattino&deal=3";
const { arrangements } = solve(start("rimpiattino", deal("rimpiattino", 3)));

afterEach(() => vi.unstubAllGlobals());

/** A phone of its own, on which `link` is opened. Its name also seeds its random numbers. */
function phone(playerName, link = DEAL) {
  let drawn = [...String(playerName)].reduce((sum, letter) => sum * 7 + letter.codePointAt(0), 1) % 1e6;
  return opened(visit(link.split("#")[0], { settings: { playerName }, random: () => ++drawn }), link);
}

async function opened(visiting, link) {
  const app = await visiting;
  await prepare(app);
  const { search, hash } = new URL(link, "https://example.org");
  if (hash) await receiveChallenge(app, search, hash);
  return app;
}

const open = (app, link) => opened(app.visit(link.split("#")[0]), link);

function playTo(app, won) {
  app.navigation.retry({ suits: arrangements.find((each) => each.won === won).suits });
  playOn(app);
  return app;
}

async function send(app, answered) {
  let shared;
  vi.stubGlobal("location", { href: "https://example.org/" });
  vi.stubGlobal("navigator", { share: async (data) => void (shared = data) });
  await sendChallenge(app, answered);
  return { text: shared.text, link: shared.url.replace("https://example.org/", "") };
}

const reply = (app) => send(app, app.rivals.onTable.value[0]);
const challengeOf = async (name, won) => (await send(playTo(await phone(name), won))).link;

const markupOf = (app, Component, props) =>
  renderToString(h(PageProvider, { page: { app } }, h(Component, props)));
const textOf = (...args) =>
  markupOf(...args)
    .replace(/(<[^>]*>|\s)+/g, " ")
    .trim();
const dialogOf = (app) => (app.dialogs.current.value ? textOf(app, app.dialogs.current.value) : null);

describe("what is sent", () => {
  test("tells a loss, then the win, which later help and later tries do not change", async () => {
    const app = await phone("Anna");
    expect((await send(playTo(app, false))).text).toBe(
      "Rimpiattino. Ho sistemato 27 carte su 36. Riesci a fare meglio?",
    );
    const won = "Rimpiattino. Ho vinto al secondo tentativo. Tocca a te!";
    expect((await send(playTo(app, true))).text).toBe(won);
    app.play.markHelped();
    expect((await send(playTo(app, false))).text).toBe(won);
    expect((await send(playTo(app, true))).text).toBe(won);
  });

  test("owns up to help, and to a wrong answer in Enigma", async () => {
    const app = await phone("Anna", `?game=enigma&layout=${deal("rimpiattino", 3).join(".")}`);
    app.play.countWrongAnswer();
    app.play.markHelped();
    const { suits } = arrangements.find(({ won }) => won);
    while (app.play.outcome.value === "playing")
      app.play.makeMoves(
        app.play.choices.value.find(({ move }) => suits[move.row - 1] === move.card.at(-1)).move,
      );
    const { text, link } = await send(app);
    expect(text).toBe("Enigma. Ho vinto al secondo tentativo in 0:00 con aiuto. Tocca a te!");
    expect(textOf(await phone(null, link), RivalLine)).toContain("al secondo tentativo in 0:00 con aiuto");
  });
});

describe("a challenge", () => {
  test("opens on the cards as dealt, names the result to beat, and outlasts a reload", async () => {
    const app = await phone(null, await challengeOf("Anna", true));
    expect([printLink(app.play.setup.value), app.play.session.value.moves, dialogOf(app)]).toEqual([
      DEAL,
      [],
      null,
    ]);
    expect(textOf(await open(app, DEAL), RivalLine)).toBe("Anna ti sfida: ha vinto al primo tentativo.");
    expect(textOf(await open(app, `${DEAL}0`), RivalLine)).toBe("");
  });

  test("is compared at the first loss and at the win, not at each loss", async () => {
    const app = await phone("Bruno", await challengeOf("Anna", true));
    compareAtResult(app);
    const after = async (won) => {
      app.dialogs.close();
      playTo(app, won);
      await app.clock.pass(2000);
      return dialogOf(app);
    };
    expect(await after(false)).toContain(
      "Anna ha fatto meglio. Tu Anna Riuscito no sì Carte a posto 27/36 36/36",
    );
    expect(await after(false)).toBeNull();
    expect(await after(true)).toContain("Tentativi 3 1 Rispondi Guarda la sua partita");
  });

  test("is compared at once for someone who has played the deal, and says so if their moves are gone", async () => {
    const link = await challengeOf("Anna", false);
    const app = await phone("Bruno");
    const { suits } = arrangements.find(({ won }) => won);
    app.navigation.retry({ suits });
    playOn(app);
    expect(dialogOf(await open(app, link))).toMatch(/Hai fatto meglio di Anna!.*Rispondi/);
    app.navigation.retry({ suits });
    expect(dialogOf(await open(app, link))).toMatch(/Hai fatto meglio di Anna!.*rigiocala per rispondere/);
  });

  test("holds under its own rules only", async () => {
    const sender = await phone("Anna", "?game=buchi&day=2026-12-25&level=easy");
    playOn(sender);
    const app = await phone(null, (await send(sender)).link);
    expect(textOf(app, RivalsOnDeal, { setup: app.play.setup.value })).toMatch(/^Anna ha /);
    app.navigation.changeRules({ fill: "both" });
    expect(textOf(app, RivalLine)).toBe("");
  });

  test("can be found again from a lesson, and from the statistics", async () => {
    const sender = await phone("Anna", "?game=buchi&day=2026-12-25&level=easy");
    playOn(sender);
    const first = await phone(null, (await send(sender)).link);
    const app = await open(first, "?game=buchi&stage=1");
    expect([app.rivals.concernsTable.value, textOf(app, RivalLine)]).toEqual([
      true,
      "Torna alla sfida di Anna",
    ]);
    expect(textOf(app, Tallies)).toMatch(/Anna 1 da giocare .* Gioca: Buchi$/);
    await goToChallenge(app, openChallenges(app)[0]);
    expect(app.play.setup.value).toEqual(first.play.setup.value);
  });

  test("is no rival to its own sender, even under a new name, but is to a namesake", async () => {
    const anna = playTo(await phone("Anna"), true);
    const { link } = await send(anna);
    anna.changeSettings({ playerName: "Annina" });
    const again = await open(anna, link);
    expect(again.rivals.list()).toEqual([]);
    expect(again.selection.message.value.wording()).toContain("la tua sfida");
    expect((await phone("anna", link)).rivals.list()).toHaveLength(1);
  });

  test("shows a name as text", async () => {
    const app = playTo(await phone("Bruno", await challengeOf("<img src=x> & $&", true)), false);
    const withDialog = await open(app, await challengeOf("<img src=x> & $&", true));
    for (const Component of [RivalLine, Tallies, withDialog.dialogs.current.value]) {
      expect(markupOf(withDialog, Component)).toContain("&lt;img src=x> &amp; $&amp;");
      expect(markupOf(withDialog, Component)).not.toContain("<img");
    }
  });

  test.each([
    ["tagliato o alterato", (link) => link.slice(0, -3)],
    ["tagliato o alterato", (link) => link.replace("&deal=3", "")],
    ["troppo lungo", (link) => link + "a".repeat(100_000)],
  ])("that is %s says so, and leaves the game in progress alone", async (words, spoil) => {
    const app = await phone("Bruno");
    playOn(app, 3);
    const after = await open(app, spoil(await challengeOf("Anna", true)));
    expect(after.notices.list.value.map(({ wording }) => wording())).toEqual([
      expect.stringContaining(words),
    ]);
    expect(after.play.session.value.moves).toEqual(app.play.session.value.moves);
    expect([after.rivals.list(), recordsIn(after)]).toEqual([[], []]);
  });
});

test.each([
  ["before a result", undefined, false, true],
  ["a loss after a loss", false, false, false],
  ["a win after a loss, for the next try", false, true, true],
  ["a win after a win", true, true, false],
])("watching %s: is it help?", async (_, ownWon, rivalWon, isHelp) => {
  const app = await phone("Bruno", await challengeOf("Anna", rivalWon));
  if (ownWon !== undefined) playTo(app, ownWon);
  const [rival] = app.rivals.onTable.value;
  await watch(app, rival);
  expect(app.viewer.current.value.replay.line.value.moves).toEqual(rival.moves);
  expect(app.play.session.value.helped).toBe(isHelp);
  expect(recordsIn(app).some(({ helped }) => helped)).toBe(false);
});

describe("a reply", () => {
  async function exchange() {
    const anna = playTo(await phone("Anna"), false);
    const { link: challenge } = await send(anna);
    const bruno = playTo(await phone("Bruno", challenge), true);
    return { anna, bruno, challenge, ...(await reply(bruno)) };
  }

  test("opens on the comparison, and counts once for each however often it is opened", async () => {
    const { anna, bruno, challenge, text, link } = await exchange();
    expect(text).toContain("ho fatto meglio io");
    for (const each of [link, challenge, link]) await Promise.all([open(anna, each), open(bruno, each)]);
    expect(dialogOf(await open(anna, link))).toMatch(/Bruno ha fatto meglio\. Tu Bruno .* Rivincita/);
    expect(textOf(anna, Tallies)).toMatch(/giochi Bruno 0 vinte, 0 pari, 1 persa Dimentica Bruno$/);
    expect(textOf(bruno, Tallies)).toMatch(/giochi Anna 1 vinta, 0 pari, 0 perse Dimentica Anna$/);
    anna.rivals.forget("bruno");
    expect([textOf(anna, Tallies), textOf(anna, RivalLine)]).toEqual(["", ""]);
  });

  test("tells the whole story in an empty browser", async () => {
    const app = await phone(null, (await exchange()).link);
    expect(dialogOf(app)).toMatch(
      /Bruno ha fatto meglio\. Anna Bruno Riuscito no sì Carte a posto 27\/36 36\/36 .* Rivincita/,
    );
  });

  test("between two others gives the player no result of theirs", async () => {
    const app = await phone("Carla", (await exchange()).link);
    expect(dialogOf(app)).toMatch(/Bruno ha fatto meglio\. Anna Bruno .* Gioca/);
    expect(textOf(app, Tallies)).toMatch(/Bruno 1 da giocare .* Anna 1 da giocare/);
  });

  test("leads to a rematch on a fresh deal under the same rules and level", async () => {
    const anna = await phone("Anna", "?game=buchi&level=medium&fill=left");
    playOn(anna);
    const bruno = await phone("Bruno", (await send(anna)).link);
    playOn(bruno);
    const app = await open(anna, (await reply(bruno)).link);
    await startRematch(app, app.rivals.onTable.value[0]);
    await settle();
    expect(app.play.setup.value).toMatchObject({ level: "medium", options: { fill: "left" } });
    expect(app.play.setup.value.deal).not.toBe(anna.play.setup.value.deal);
    expect(textOf(app, RivalLine)).toBe("Rivincita con Bruno.");
    playOn(app);
    expect((await send(app)).text).toMatch(/^Buchi, la rivincita\. Ho /);
  });
});
