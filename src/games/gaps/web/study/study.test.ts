import { describe, expect, test } from "vitest";
import { labels, press, services, sitAt, status } from "../../../../../tests/gaps-table.ts";
import { modelGame } from "../../../../../tests/model-game.ts";
import { playOn, settle } from "../../../../../tests/table.ts";
import { recordsOf } from "../../../../engine/history.ts";
import { positionLink } from "../../../../web/parts/share-position.tsx";
import { cardMoves, moveCard } from "../../rules.ts";
import { score } from "../../settling.ts";
import { solve } from "../../solver/solve.ts";
import { solveDeal } from "../../winnable.ts";

const REVIEW = "Rivedi la partita";
const RETRY = "Riprova da qui";
const WINNABLE = `?game=buchi&deal=7&suits=${solveDeal("buchi", "right", 7, Infinity).suits}`;
const HOPELESS = "?game=buchi&deal=2&fill=left&suits=BCDS";

const replay = (app) => app.viewer.current.value.replay;
const caption = (app) => app.shown.view.value.guidance();
const moves = (app) => app.play.session.value.moves;
const isHelped = (app) => app.play.session.value.helped;
const verdictOf = (state) => solve(state).verdict;
const offersInViewer = (app) => app.viewer.current.value.study.offers();
const pressInViewer = (app, label) =>
  offersInViewer(app)
    .find((offer) => offer.label === label)
    .onClick();
const movePointedAt = (app) => app.input.dropAt(...app.shown.view.value.marks().hinted);

const labelsInViewer = (app) => offersInViewer(app).map(({ label }) => label);

/** Presses "Avanti" until the caption matches, or the review is over. Returns the captions that it met. */
function goOnTo(app, wanted = /^$/) {
  const met = [caption(app)];
  while (!wanted.test(caption(app)) && labelsInViewer(app).includes("Avanti")) {
    pressInViewer(app, "Avanti");
    met.push(caption(app));
  }
  return met;
}

/** It stands before the move that lost, if one did. */
async function reviewOfLoss(link) {
  const app = await sitAt(link);
  playOn(app);
  await press(app, REVIEW);
  goOnTo(app, /perde\./);
  return app;
}

async function reviewOfModel(link, seed) {
  const app = await sitAt(link);
  app.play.makeMoves(...modelGame(app.play.state.value, seed).moves);
  await press(app, REVIEW);
  return app;
}

describe("the review", () => {
  test.each([1, 3, 7])(
    "of Buchi %i comes to the very move that lost, and points at one that wins",
    async (deal) => {
      const app = await sitAt(`?game=buchi&deal=${deal}`);
      await press(app, "Colloca gli assi");
      app.play.makeMoves(...solve(app.play.state.value).moves.slice(0, 5));
      playOn(app);
      await press(app, REVIEW);
      const verdicts = app.play.session.value.states.map(verdictOf);
      const mistake = verdicts.lastIndexOf("winnable");
      expect(caption(app)).toMatch(
        /sistemato .* Un buon giocatore, da qui, ne sistema circa \d+\. Col gioco perfetto si vinceva\.$/,
      );
      goOnTo(app, /perde\./);
      expect(replay(app).index.value).toBe(mistake);
      expect(caption(app)).toMatch(new RegExp(`^La mossa ${mistake - 3} perde\\. [^.]+\\. Vinceva`));
      moves(app).forEach((_, index) => {
        const proven = index < 4 || index > mistake ? undefined : "sound";
        expect(index === mistake ? ["mistake"] : [proven, "moment"]).toContain(
          app.viewer.current.value.study.gradeOf(index),
        );
      });
      movePointedAt(app);
      expect([replay(app).fork.value, verdictOf(app.shown.state.value)]).toEqual([mistake, "winnable"]);
    },
  );

  test("makes later tries helped, and leaves the loss as it was", async () => {
    const app = await reviewOfLoss(WINNABLE);
    expect(isHelped(app)).toBe(true);
    expect(recordsOf(app.store.loadHistory())).toMatchObject([{ result: "lost", helped: false }]);
  });

  test("that an undo calls off never shows, and is no help", async () => {
    const app = await sitAt(WINNABLE);
    playOn(app);
    app.solver.hold();
    const reviewing = press(app, REVIEW);
    await settle();
    app.input.undoMove();
    app.solver.release();
    await reviewing;
    expect([app.viewer.current.value, isHelped(app)]).toEqual([null, false]);
  });

  test("that is called off while its code loads says nothing more", async () => {
    const app = await sitAt(WINNABLE);
    playOn(app);
    const reviewing = press(app, REVIEW);
    app.input.undoMove();
    await reviewing;
    expect(status(app)).toBe("Tocca un vuoto, o una carta che può muoversi.");
  });

  test("gives a deal that could never be won its best score, as a plain search finds it", async () => {
    const app = await reviewOfLoss(HOPELESS);
    const reached = new Map([["", app.play.session.value.states[0]]]);
    for (const position of reached.values())
      for (const next of cardMoves(position).map((move) => moveCard(position, move)))
        reached.set(String(next.cells), next);
    const [best, own] = [Math.max(...[...reached.values()].map(score)), score(app.play.state.value)];
    expect(best).toBeGreaterThan(own);
    replay(app).goTo(0);
    expect(caption(app)).toContain(`Con queste carte non si vinceva. Il massimo era ${best}.`);
  });

  test("gives each round its line", async () => {
    const app = await sitAt(`${HOPELESS}&redeals=2`);
    while (app.play.outcome.value === "playing")
      app.play.makeMoves(app.play.choices.value[0]?.move ?? { redeal: true });
    await press(app, REVIEW);
    const rounds = goOnTo(app).flatMap((line) => /^(\d)º giro\..* Un buon giocatore/.exec(line)?.[1] ?? []);
    expect(rounds).toEqual(["1", "2", "3"]);
  });

  test("praises a game that was won in one round", async () => {
    const app = await sitAt(WINNABLE);
    app.play.makeMoves(...solve(app.play.state.value).moves);
    await press(app, REVIEW);
    expect(goOnTo(app)).toEqual([expect.stringMatching(/^Vinta in un solo giro: complimenti!/)]);
  });

  test("shows its progress", async () => {
    const said = [];
    const survey = (...asked) => (said.push(status(app)), services().survey(...asked));
    const app = await sitAt(`${HOPELESS}&redeals=1`, { services: { ...services(), survey } });
    app.play.makeMoves(...modelGame(app.play.state.value, 1).moves);
    await press(app, REVIEW);
    expect(said).toEqual(["Rivedo la partita… 0%", "Rivedo la partita… 20%"]);
  });

  test("plays again from before the losing move with its explanation, also after a question", async () => {
    const app = await reviewOfLoss(WINNABLE);
    await pressInViewer(app, "Da qui si vince?");
    pressInViewer(app, RETRY);
    expect(status(app)).toMatch(/da qui si vince\. L’errore è stato muovere/);
  });
});

describe("a moment", () => {
  async function firstMoment() {
    const app = await reviewOfModel("?game=montana&deal=3&fill=addiction", 3);
    goOnTo(app, /Trovi come\?$/);
    return app;
  }

  /** Follows the arrows to the line's end, and returns its moves. */
  function watchLine(app) {
    pressInViewer(app, "Mostrami");
    while (labelsInViewer(app).includes("Muovi")) movePointedAt(app);
    return replay(app).line.value.moves.slice(replay(app).fork.value);
  }

  test("points at no move until it is asked to, then shows the reason, the line and a lesson", async () => {
    const app = await firstMoment();
    const [, length] = /in (\d) mosse/.exec(caption(app));
    expect(app.shown.view.value.paths()).toEqual([]);
    expect(watchLine(app)).toHaveLength(+length);
    expect(caption(app)).toMatch(/^Ecco: [^.]+\. (Prima di|Se) /);
  });

  test("tells the player who finds it, and the one who plays as before", async () => {
    const app = await firstMoment();
    const { value: index } = replay(app).index;
    const line = watchLine(app);
    replay(app).branch(index);
    app.shown.makeMove(moves(app)[index]);
    expect(caption(app)).toMatch(/^È la tua mossa\. \w/);
    replay(app).goTo(index);
    const said = line.map((move) => (app.shown.makeMove(move), caption(app).split(":")[0]));
    expect(said).toEqual([...line.slice(1).map(() => "Prova ancora qualche mossa"), "Trovato"]);
  });
});

describe("another line", () => {
  test("can be tried and asked about, and leaves the game as it was played", async () => {
    const app = await reviewOfLoss(WINNABLE);
    const [played, start] = [moves(app), replay(app).index.value];
    movePointedAt(app);
    await pressInViewer(app, "Da qui si vince?");
    expect(caption(app)).toMatch(/^Da qui si vince: comincia con/);
    replay(app).branch(replay(app).fork.value);
    expect([replay(app).line.value.moves, replay(app).index.value]).toEqual([played, start]);
    replay(app).goTo(start + 1);
    await pressInViewer(app, "Da qui si vince?");
    expect([caption(app), moves(app), moves(await app.visit())]).toEqual([
      "Da qui non si vince.",
      played,
      played,
    ]);
  });

  test("that is played for real keeps the way back to the first, also after a reload", async () => {
    const first = await reviewOfLoss(WINNABLE);
    const played = moves(first);
    pressInViewer(first, RETRY);
    expect([first.viewer.current.value, verdictOf(first.play.state.value)]).toEqual([null, "winnable"]);
    first.play.makeMoves(solve(first.play.state.value).moves[0]);

    const app = await first.visit();
    await press(app, "Rivedi la partita di prima");
    replay(app).goTo(Infinity);
    pressInViewer(app, RETRY);
    expect([moves(app), labels(app)]).toEqual([played, expect.arrayContaining([REVIEW])]);
  });

  test("that wins can be kept, as a win with help", async () => {
    const app = await reviewOfLoss(WINNABLE);
    for (const move of solve(app.shown.state.value).moves) app.shown.makeMove(move);
    expect(app.play.outcome.value).toBe("lost");
    pressInViewer(app, "Tieni questa vittoria");
    expect(recordsOf(app.store.loadHistory())).toMatchObject([{ result: "won", helped: true }]);
  });
});

describe("the solution", () => {
  test("of a game that was lost plays from the deal to a win, and changes no move", async () => {
    const app = await sitAt(WINNABLE);
    playOn(app);
    const played = moves(app);
    await app.views.current.value.solve();
    expect(replay(app).index.value).toBe(0);
    await app.clock.pass(200_000);
    expect([score(app.shown.state.value), moves(app), isHelped(app)]).toEqual([36, played, true]);
  });

  test("hands over at the move on screen", async () => {
    const app = await sitAt(WINNABLE);
    await app.views.current.value.solve();
    await app.clock.pass(2500);
    const shown = app.shown.state.value;
    pressInViewer(app, "Gioco io");
    await app.clock.pass(5000);
    expect([moves(app).length, app.shown.state.value, app.viewer.current.value]).toEqual([3, shown, null]);
  });

  test("with a redeal left goes to the best of the round, and no further", async () => {
    const app = await sitAt(`${HOPELESS}&redeals=1`);
    await app.views.current.value.solve();
    await app.clock.pass(200_000);
    expect(caption(app)).toBe(
      `${score(app.shown.state.value)} carte a posto: è il momento di ridistribuire.`,
    );
    expect(app.shown.state.value.redeals).toBe(1);
  });
});

test.each([
  "buchi&suits=DCBS",
  "buchi&fill=both&suits=SBDC",
  "lacune&fill=left&suits=HCDS",
  "lacune&fill=montana",
  "lacune&fill=addiction",
])("a position of %s opens as it lay, with the redeals left", async (link) => {
  const app = await sitAt(`?game=${link}&deal=5&redeals=2`);
  playOn(app, 1);
  app.play.makeMoves({ redeal: true });
  playOn(app, 1);
  const friend = await sitAt(positionLink(app));
  expect(friend.play.board.value).toEqual(app.play.board.value);
  expect(friend.play.setup.value).toMatchObject({ options: { fill: app.play.state.value.fill, redeals: 1 } });
  expect(friend.play.setup.value.deal).toBeUndefined();
});
