import { render } from "preact";
import { linkAt } from "../engine/address.ts";
import { GAMES } from "../games/index.ts";
import { App } from "./app.tsx";
import { createArt } from "../kit/cards/art.ts";
import { markCrampedScreens } from "./cramped.ts";
import { keepFocus } from "./focus.ts";
import { followInHead } from "./head.ts";
import { followLinks, preloadChallenge } from "./links/index.ts";
import { ignoreStrayDoubleTaps } from "./controls/double-tap.ts";
import { createAfterPaint } from "./parts/after-paint.ts";
import { PageProvider } from "./parts/page.tsx";
import { isEmbedded } from "./parts/embedding.ts";
import { watchPersistence } from "./parts/persistence.ts";
import { createSolver } from "../kit/solver.ts";
import type { Clock } from "../kit/clock.ts";
import { createApp } from "./state/app.ts";
import { openStore } from "./store/open.ts";
import { BoardStateContext, createBoardState } from "./board/state.ts";
import { listenToKeys } from "./board/keyboard.ts";
import { listenToPointers } from "./board/pointer.ts";
import { printOnRequest } from "./board/printed.tsx";
import { standRowsOnPhones } from "./board/upright.ts";
import { VIEWS } from "./views.ts";

const clock: Clock = {
  now: () => Date.now(),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};

async function main(): Promise<void> {
  const link = linkAt(location.href, GAMES);
  preloadChallenge(link);
  const afterPaint = createAfterPaint();
  const store = await openStore({
    games: GAMES,
    window,
    databaseName: "rimpiattino",
    now: clock.now,
    soon: afterPaint,
  });
  const app = await createApp(
    {
      games: GAMES,
      store,
      clock,
      solver: createSolver(clock),
      random: () => crypto.getRandomValues(new Uint32Array(1))[0] || 1,
      query: link.query,
      languages: navigator.languages,
      prefersStillness: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    },
    VIEWS,
  );
  const persistence = watchPersistence(app);
  const art = createArt(app.settings);
  const boardState = createBoardState(app);

  followInHead(app);
  app.setVisible(!document.hidden);
  document.addEventListener("visibilitychange", () => app.setVisible(!document.hidden));
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, app.play.noteInput, true);
  markCrampedScreens();
  standRowsOnPhones(app);
  const page = { app, store, persistence, art, openLink: await followLinks(app) };
  listenToKeys(app, boardState);
  listenToPointers(app, boardState);
  ignoreStrayDoubleTaps(app);
  document.documentElement.classList.toggle("embedded", isEmbedded());
  const root = document.getElementById("app")!;
  keepFocus(root);
  root.replaceChildren();
  render(
    <PageProvider page={page}>
      <BoardStateContext.Provider value={boardState}>
        <App />
      </BoardStateContext.Provider>
    </PageProvider>,
    root,
  );
  printOnRequest(page);
  // The game is whole without its offline copy.
  if (import.meta.env.PROD && "serviceWorker" in navigator)
    import("./offline.ts").then(
      ({ workOffline }) => workOffline(page),
      () => {},
    );
}

main().catch((error) => {
  document.getElementById("cannot-play")!.className = "failed";
  console.error(error);
});
