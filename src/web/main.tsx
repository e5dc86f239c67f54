import { effect } from "@preact/signals";
import { render } from "preact";
import { GAMES } from "../games/index.ts";
import { followInAddress } from "./address.ts";
import { App } from "./app.tsx";
import { createArt } from "../kit/cards/art.ts";
import { ignoreStrayDoubleTaps } from "./controls/double-tap.ts";
import { createAfterPaint } from "./parts/after-paint.tsx";
import { PageContext } from "./parts/context.ts";
import { isEmbedded } from "./parts/embedding.ts";
import { watchKeeping } from "./persistence.ts";
import { createSolver } from "../kit/solver.ts";
import type { Clock } from "./state/clock.ts";
import { createTable } from "./state/table.ts";
import { openStore } from "./store/open.ts";
import { ClothContext, createCloth } from "./board/state.ts";
import { listenToKeys } from "./board/keyboard.ts";
import { listenToPointers } from "./board/pointer.ts";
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
  const afterPaint = createAfterPaint();
  const store = await openStore(GAMES, afterPaint);
  const table = await createTable(
    {
      games: GAMES,
      store,
      clock,
      solver: createSolver(clock),
      random: () => crypto.getRandomValues(new Uint32Array(1))[0] || 1,
      query: location.search,
      languages: navigator.languages,
      prefersStillness: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
    },
    VIEWS,
  );
  const keeping = watchKeeping(table, async () => (await import("./dialogs/data.tsx")).warn(table));
  const page = { table, store, keeping, art: createArt(table.settings), afterPaint };
  const cloth = createCloth(page);

  effect(() => {
    const { game, texts, language } = table;
    document.documentElement.lang = language.value;
    document.title = game.value === GAMES[0] ? texts.value.title : texts.value.titleOf(game.value.name);
  });
  table.setVisible(!document.hidden);
  document.addEventListener("visibilitychange", () => table.setVisible(!document.hidden));
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, table.noteInput, true);
  standRowsOnPhones(table);
  followInAddress(page);
  listenToKeys(table, cloth);
  listenToPointers(table, cloth);
  ignoreStrayDoubleTaps(table);
  document.documentElement.classList.toggle("embedded", isEmbedded());
  const root = document.getElementById("app")!;
  root.replaceChildren();
  render(
    <PageContext.Provider value={page}>
      <ClothContext.Provider value={cloth}>
        <App />
      </ClothContext.Provider>
    </PageContext.Provider>,
    root,
  );
  // The first move need not wait for these, and the game is whole without them. Printing cannot wait for a download.
  afterPaint(() => {
    import("./board/printed.tsx").then(
      ({ printOnRequest }) => printOnRequest(page),
      () => {},
    );
    if (import.meta.env.PROD && "serviceWorker" in navigator)
      import("./offline.ts").then(
        ({ workOffline }) => workOffline(page),
        () => {},
      );
  });
}

main().catch((error) => {
  document.getElementById("cannot-play")!.className = "failed";
  console.error(error);
});
