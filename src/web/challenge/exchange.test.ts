import { describe, expect, test } from "vitest";
import {
  DEAL,
  dialogOf,
  open,
  phone,
  playOut,
  playTo,
  rankingIn,
  send,
  textOf,
} from "../../../tests/phones.ts";
import { markupOf, playOn, recordsIn, settle } from "../../../tests/table.ts";
import { challengeLink } from "../../engine/challenge/fragment.ts";
import { factsOf } from "../../engine/challenge/group.ts";
import { MOST_MOVES } from "../../engine/challenge/moves.ts";
import { printLink } from "../../engine/link.ts";
import { deal, solve, start } from "../../index.ts";
import ChallengeLine, { rankAtResult } from "./challenge-line.tsx";
import { changeFacts, factsIn } from "./facts.ts";
import { postTo } from "./post.ts";
import { openRanking } from "./ranking.tsx";
import { startRematch } from "./rematch.ts";
import { ownId, playAs, rename, selfOf } from "./self.ts";
import { openSendSheet, sendTo } from "./send.tsx";
import { goToDeal, openChallenges, standingsOn } from "./standings.ts";
import Tallies from "./tallies.tsx";
import { watch } from "./watch.ts";

const BUCHI = "?game=buchi&day=2026-12-25&level=easy";
const ENIGMA = `?game=enigma&layout=${deal("rimpiattino", 3).join(".")}`;

const challengeOf = async (name, end, link = DEAL, given = {}) =>
  (await send(playTo(await phone(name, link, given), end))).link;
const lineOf = (app) => textOf(app, ChallengeLine);
const rankingSheetOf = async (app) => (await openRanking(app), dialogOf(app));
const idOf = (app, name) =>
  factsIn(app)
    .players()
    .find((player) => player.name === name).id;

function winEnigma(app) {
  const { suits } = solve(start("rimpiattino", deal("rimpiattino", 3))).arrangements.find(({ won }) => won);
  while (app.play.outcome.value === "playing")
    app.play.makeMoves(
      app.play.choices.value.find(({ move }) => suits[move.row - 1] === move.card.at(-1)).move,
    );
  return app;
}

describe("what is sent", () => {
  test("is the highest score, then the first win, which later help and later tries do not change", async () => {
    const app = await phone("Anna");
    const told = async (end) => (await send(playTo(app, end))).text.split("\n");
    expect(await told(27)).toEqual([
      "Rimpiattino",
      "Ho sistemato 27 carte su 36.",
      "Stesse carte, tocca a te:",
    ]);
    expect(await told(34)).toContain("Ho sistemato 34 carte su 36.");
    expect(await told(27)).toContain("Ho sistemato 34 carte su 36.");
    const won = "Ho vinto al quarto tentativo.";
    expect(await told(true)).toContain(won);
    app.play.markHelped();
    expect(await told(false)).toContain(won);
    expect(await told(true)).toContain(won);
  });

  test("owns up to help, and to a wrong answer in Enigma", async () => {
    const app = await phone("Anna", ENIGMA);
    app.play.countWrongAnswer();
    app.play.markHelped();
    const { text, link } = await send(winEnigma(app));
    expect(text).toContain("Ho vinto al secondo tentativo in 0:00 con aiuto.");
    expect(lineOf(await phone("", link))).toContain("al secondo tentativo in 0:00 con aiuto");
  });

  test("has the result though its moves are gone, or too many", async () => {
    const gone = playTo(playTo(playTo(await phone("Anna"), true), true), true);
    const long = await phone("Anna", ENIGMA);
    long.play.makeMoves(...Array(MOST_MOVES).fill({ mark: "open", suit: "S", row: 4 }));
    for (const sender of [gone, winEnigma(long)]) {
      const { others } = standingsOn(await phone("", (await send(sender)).link));
      expect(others).toMatchObject([{ performance: { won: true, try: 1 } }]);
      expect(others[0].played).toBeUndefined();
    }
  });

  test("is not stored if the share sheet is closed", async () => {
    const app = playTo(await phone("Anna"), true);
    await sendTo(app, 5, async () => false);
    expect([factsIn(app).groups(), factsIn(app).challenges()]).toEqual([[], []]);
  });

  test("lists the first five and the sender, and nothing of their suits", async () => {
    let sent = { link: DEAL };
    for (const [index, end] of [true, true, 34, 34, 31, 31, 27].entries())
      sent = await send(playTo(await phone(`P${index}`, sent.link), end));
    expect(sent.text.replace(/P[0-5]/g, "P").split("\n")).toEqual([
      "Rimpiattino",
      "🥇 P: vinto al primo tentativo",
      "🥇 P: vinto al primo tentativo",
      "🥉 P: 34 carte su 36",
      "🥉 P: 34 carte su 36",
      "5) P: 31 carte su 36",
      "7) P6: 27 carte su 36",
      "…e un’altra persona",
      "Guarda la classifica:",
    ]);
    expect(sent.link).toMatch(/^\?game=rimpiattino&deal=3#2\w+$/);
  });
});

describe("a challenge", () => {
  test("opens on the cards as dealt, names the result to beat, and outlasts a reload", async () => {
    const app = await phone("", await challengeOf("Anna", true));
    expect([printLink(app.play.setup.value), app.play.session.value.moves, dialogOf(app)]).toEqual([
      DEAL,
      [],
      null,
    ]);
    expect(lineOf(await open(app, DEAL))).toBe("Anna ti sfida: ha vinto al primo tentativo.");
    expect(lineOf(await open(app, `${DEAL}0`))).toBe("");
  });

  test("shows its ranking at the first loss and at the win, not at each loss", async () => {
    const app = await phone("Bruno", await challengeOf("Anna", true));
    rankAtResult(app);
    const after = async (end) => {
      app.dialogs.close();
      playTo(app, end);
      await app.clock.pass(2000);
      return dialogOf(app);
    };
    expect(await after(27)).toMatch(/Anna ha fatto meglio di te\. Rispondi .* 2 Bruno \(tu\) 27 carte su 36/);
    expect(await after(false)).toBeNull();
    expect(await after(true)).toContain("2 Bruno (tu) Vinto al terzo tentativo");
  });

  test("shows its ranking at once to someone who has played the deal, but not again at a reload", async () => {
    const link = await challengeOf("Anna", false);
    const app = playTo(await phone("Bruno"), true);
    expect(dialogOf(await open(app, link))).toMatch(/Hai fatto meglio di Anna! Rispondi/);
    expect(dialogOf(await open(app, link))).toBeNull();
  });

  test("holds under its own rules, and one under other rules does not erase it", async () => {
    const sender = await phone("Anna", "?game=buchi&deal=7");
    playOut(sender);
    const first = await send(sender);
    sender.navigation.changeRules({ fill: "left" });
    playOut(sender);
    const app = await phone("", first.link);
    const line = lineOf(app);
    expect(line).toMatch(/^Anna ti sfida/);
    expect(lineOf(await open(app, "?game=buchi&deal=7&fill=left"))).toBe("");
    expect(lineOf(await open(app, (await send(sender, first.group)).link))).toMatch(/^Anna ti sfida/);
    expect(lineOf(await open(app, "?game=buchi&deal=7"))).toBe(line);
    expect(textOf(app, Tallies)).toContain("Anna 2 da giocare");
  });

  test("offers a newcomer to Enigma its lesson, with the clock stopped, and the way back from it", async () => {
    const { link } = await send(winEnigma(await phone("Anna", ENIGMA)));
    const first = await phone("", link);
    expect(dialogOf(first)).toContain("Prima volta con Enigma?");
    await first.clock.pass(30_000);
    expect(first.play.elapsed()).toBeLessThan(1000);
    const app = await open(first, "?game=enigma&stage=1");
    expect([app.groups.concernsTable.value, lineOf(app)]).toEqual([true, "Torna alla sfida"]);
    await goToDeal(app, openChallenges(app)[0].setup);
    expect(app.play.setup.value).toEqual(first.play.setup.value);
    app.play.makeMoves({ mark: "crossed", suit: "S", row: 4 });
    expect(dialogOf(await open(app, link))).toBeNull();
  });

  test("shows a name as text", async () => {
    const name = "<img src=x> & $&";
    const app = await open(playTo(await phone("Bruno"), false), await challengeOf(name, true));
    const ranking = app.dialogs.current.value;
    await openSendSheet(app);
    for (const Component of [ChallengeLine, Tallies, ranking, app.dialogs.current.value]) {
      expect(markupOf(app, Component)).toContain("&lt;img src=x> &amp; $&amp;");
      expect(markupOf(app, Component)).not.toContain("<img");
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
    expect([after.outcome, factsIn(after).challenges(), recordsIn(after)]).toEqual(["refused", [], []]);
  });
});

test.each([
  ["before a result", undefined, false, true],
  ["a loss after a loss", false, false, false],
  ["a win after a loss, for the next try", false, true, true],
  ["a win after a win", true, true, false],
])("watching %s: is it help?", async (_, ownWon, otherWon, isHelp) => {
  const sender = playTo(await phone("Anna"), otherWon);
  const app = await phone("Bruno", (await send(sender)).link);
  if (ownWon !== undefined) playTo(app, ownWon);
  await watch(app, standingsOn(app).others[0]);
  expect(app.viewer.current.value.replay.line.value.moves).toEqual(sender.play.session.value.moves);
  expect(app.play.session.value.helped).toBe(isHelp);
  expect(recordsIn(app).some(({ helped }) => helped)).toBe(false);
});

describe("a reply", () => {
  test("counts once for each, however often it is opened, and a worse retry changes nothing", async () => {
    const anna = playTo(await phone("Anna"), 34);
    const { link: challenge } = await send(anna);
    playTo(anna, 27);
    const bruno = playTo(await phone("Bruno", challenge), 31);
    const { link } = await send(bruno);
    expect(dialogOf(await open(anna, link))).toMatch(/Hai fatto meglio di Bruno! Rivincita/);
    for (const each of [link, challenge, link]) await Promise.all([open(anna, each), open(bruno, each)]);
    expect(textOf(anna, Tallies)).toContain("Bruno 1 vinta, 0 pari, 0 perse");
    expect(textOf(bruno, Tallies)).toContain("Anna 0 vinte, 0 pari, 1 persa");
  });

  test("gives a newcomer the cards, and no result of the others", async () => {
    const app = await phone("", await challengeOf("Bruno", 27, await challengeOf("Anna", true)));
    expect([dialogOf(app), lineOf(app)]).toEqual([null, "Da battere: Anna ha vinto al primo tentativo."]);
    expect(await rankingSheetOf(app)).not.toMatch(/\(tu\)|Tu |meglio/);
    expect(lineOf(playTo(app, 31))).toBe("Sei al 2º posto su 3.");
    expect(ownId(app)).toBe(0);
  });

  test("leads to a rematch on a fresh deal under the same rules and level, for the same group", async () => {
    const anna = await phone("Anna", "?game=buchi&level=medium&fill=left");
    playOut(anna);
    const { link, group } = await send(anna);
    const bruno = await phone("Bruno", link);
    playOut(bruno);
    const app = await open(anna, (await send(bruno)).link);
    await startRematch(app, group);
    await settle();
    expect(app.play.setup.value).toMatchObject({ level: "medium", options: { fill: "left" } });
    expect(app.play.setup.value.deal).not.toBe(anna.play.setup.value.deal);
    expect(lineOf(await open(app, ""))).toBe("Rivincita con Bruno.");
    playOut(app);
    expect(await send(app)).toMatchObject({
      group,
      text: expect.stringMatching(/^Buchi, la rivincita\nHo /),
    });
  });
});

test("a daily Rimpiattino's rematch is an easy deal too, and set suits do not travel", async () => {
  const anna = playTo(await phone("Anna", "?game=rimpiattino&day=2026-12-25&level=easy"), true);
  const settings = { setsSuits: true };
  const bruno = playTo(await phone("Bruno", (await send(anna)).link, { settings }), false);
  await startRematch(bruno, (await send(bruno)).group);
  expect(bruno.play.setup.value.options.suits).not.toBeNull();
  playOn(bruno);
  const { link } = await send(bruno);
  expect(link).toMatch(/^\?game=rimpiattino&deal=\d+&level=easy#/);
  expect(lineOf(await open(anna, link))).toMatch(/^Bruno ti sfida/);
});

describe("who is who", () => {
  test("two people of one name are two rows, and one person under two names is one", async () => {
    const anna = playTo(await phone("Anna"), true);
    const { link } = await send(anna);
    await anna.clock.pass(60_000);
    const other = playTo(await phone("anna", link, { clock: anna.clock }), 27);
    const app = await phone("", (await send(other)).link);
    expect(await rankingSheetOf(app)).toMatch(/1 Anna Vinto .* 2 anna \(2\) 27 carte/);
    rename(anna, "Annina");
    for (const each of [(await send(anna)).link, link]) await open(app, each);
    expect(rankingIn(app)).toEqual(["1 Annina won 1", "2 anna 27"]);
    expect((await open(anna, link)).selection.message.value.wording()).toContain("la tua sfida");
  });

  test("a second browser plays under a name once it says so, and can take that back", async () => {
    const link = await challengeOf("Anna", 27);
    const app = playTo(await phone("", link), true);
    playAs(app, idOf(app, "Anna"));
    expect(rankingIn(app)).toEqual(["1 Anna won 1"]);
    playAs(app);
    expect(rankingIn(app)).toEqual(["1  won 1", "2 Anna 27"]);
    playAs(app, idOf(app, "Anna"));
    expect(postTo(app, standingsOn(app).groups[0].id).players).toMatchObject([{ name: "Anna" }]);
    expect(rankingIn(await phone("", (await send(app)).link))).toEqual(["1 Anna won 1"]);
  });

  test("someone who has sent from two browsers becomes one row for all, even if both say so", async () => {
    const first = playTo(await phone("Anna"), 27);
    const second = playTo(await phone("Anna tablet", (await send(first)).link), 34);
    const app = await phone("", (await send(second)).link);
    expect(rankingIn(app)).toHaveLength(2);
    playAs(second, ownId(first));
    expect(rankingIn(await open(app, (await send(second)).link))).toEqual(["1 Anna 34"]);
    playAs(first, ownId(second));
    const both = await open(first, (await send(second)).link);
    expect(rankingIn(await open(app, (await send(both)).link))).toEqual([`1 ${selfOf(both).name} 34`]);
  });

  test("a second browser can send the first one's result to a new group", async () => {
    const app = await phone("", await challengeOf("Bruno", 27, await challengeOf("Anna", true)));
    playAs(app, idOf(app, "Anna"));
    expect(rankingIn(await phone("", (await send(app, 5)).link))).toEqual(["1 Anna won 1"]);
  });

  test("a backup carries the player and the groups to a new browser", async () => {
    const anna = playTo(await phone("Anna", await challengeOf("Bruno", 27)), true);
    const { link } = await send(anna);
    const app = await phone("");
    const { file } = await anna.store.exportAll();
    expect(await app.store.importAll(file)).toMatchObject({ challenges: 1 });
    expect(await app.store.importAll(file)).toMatchObject({ challenges: 0 });
    expect([selfOf(app), rankingIn(await open(app, link))]).toEqual([selfOf(anna), rankingIn(anna)]);
  });
});

describe("groups", () => {
  async function inTwoGroups() {
    const links = [
      await challengeOf("Anna", true),
      await challengeOf("Ugo", 34, await challengeOf("Zoe", 31)),
    ];
    const app = await open(playTo(await phone("Bruno", links[0]), 27), links[1]);
    return { app, links };
  }

  test("share the deal's ranking, but a reply stays in the group of its own tab's link", async () => {
    const { app, links } = await inTwoGroups();
    const otherTab = await open(app, links[0]);
    expect(rankingIn(app)).toEqual(["1 Anna won 1", "2 Ugo 34", "3 Zoe 31", "4 Bruno 27"]);
    const { text, link } = await send(app);
    expect(rankingIn(await phone("", link))).toEqual(["1 Ugo 34", "2 Zoe 31", "3 Bruno 27"]);
    expect(text).not.toContain("Anna");
    expect(rankingIn(await phone("", (await send(otherTab)).link))).toEqual(["1 Anna won 1", "2 Bruno 27"]);
  });

  test("can be forgotten, and so can a player, with no trace in a backup", async () => {
    const { app } = await inTwoGroups();
    const stored = async () => (await app.store.exportAll()).file.text();
    changeFacts(app, (facts) => facts.forgetPlayers([idOf(app, "Ugo")], ownId(app)));
    expect(rankingIn(app)).toEqual(["1 Anna won 1", "2 Zoe 31", "3 Bruno 27"]);
    changeFacts(app, (facts) => facts.forgetGroup(standingsOn(app).groups[0].id, ownId(app)));
    expect(await stored()).not.toMatch(/Ugo|Zoe/);
    changeFacts(app, (facts) => facts.forgetPlayers([idOf(app, "Anna")], ownId(app)));
    expect(await stored()).not.toMatch(/Anna|group:|challenge:/);
    expect([textOf(app, Tallies), lineOf(app), selfOf(app).name]).toEqual(["", "", "Bruno"]);
  });

  async function groupOf(size) {
    const anna = await phone("Anna", BUCHI);
    playOut(anna);
    const post = postTo(anna, 5);
    const players = Array.from({ length: size - 1 }, (_, n) => ({ id: n + 1, name: `P${n}`, changed: 1 }));
    const members = [ownId(anna), ...players.map(({ id }) => id)];
    return {
      anna,
      post: { ...post, players: [...post.players, ...players], group: { ...post.group, members } },
    };
  }

  test("refuse a 21st player, and a link with 21", async () => {
    const app = await phone("Bruno", challengeLink((await groupOf(20)).post));
    playOut(app);
    await openSendSheet(app, 5);
    expect(dialogOf(app)).toMatch(/ha già 20 persone.* Nuovo gruppo$/);
    expect(dialogOf(app)).not.toContain("Invia");
    const refused = await phone("", challengeLink((await groupOf(21)).post));
    expect(refused.notices.list.value[0].wording()).toContain("più di 20 persone");
  });

  test("that two have joined at once as the 20th can still be sent to", async () => {
    const { anna, post } = await groupOf(21);
    changeFacts(anna, (facts) => facts.add(factsOf(post)));
    const app = await phone("", (await send(anna)).link);
    expect([rankingIn(app).length, standingsOn(app).absent.length]).toEqual([1, 19]);
  });
});
