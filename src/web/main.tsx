import { effect } from "@preact/signals";
import { render } from "preact";
import { GAMES } from "../games/index.ts";
import { followInAddress } from "./address.ts";
import { App } from "./app.tsx";
import { createArt } from "./cards/art.ts";
import { ignoreStrayDoubleTaps } from "./controls/double-tap.ts";
import { workOffline } from "./offline.ts";
import { PageContext } from "./parts/context.ts";
import { isEmbedded } from "./parts/embedding.ts";
import { watchKeeping } from "./parts/keeping.ts";
import { createSolver } from "./solver/thread.ts";
import type { Clock } from "./state/clock.ts";
import { createTable } from "./state/table.ts";
import { openStore } from "./store/open.ts";
import { ClothContext, createCloth } from "./table/cloth.ts";
import { listenToKeys } from "./table/keyboard.ts";
import { standRowsOnPhones } from "./table/upright.ts";
import { VIEWS } from "./views.ts";

const PRINTING_DELAY = 1000;

const clock: Clock = {
  now: () => Date.now(),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};

async function main(): Promise<void> {
  const store = await openStore(GAMES);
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
  const cloth = createCloth(table);
  const keeping = watchKeeping(table, async () => (await import("./dialogs/data.tsx")).warn(table));
  const page = { table, store, keeping, art: createArt(table.settings) };

  effect(() => {
    const { game, texts, language } = table;
    document.documentElement.lang = language.value;
    document.title = game.value === GAMES[0] ? texts.value.title : texts.value.titleOf(game.value.name);
  });
  table.setVisible(!document.hidden);
  document.addEventListener("visibilitychange", () => table.setVisible(!document.hidden));
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, table.noteInput, true);
  standRowsOnPhones(table);
  followInAddress(table);
  listenToKeys(table, cloth);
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
  // Printing cannot wait for a download, and the first move need not wait for printing.
  const loaded = new Promise<void>((resolve) => clock.after(PRINTING_DELAY, resolve))
    .then(() => import("./table/printed.tsx"))
    .then(
      ({ printOnRequest }) => printOnRequest(page),
      () => {},
    );
  if (import.meta.env.PROD && "serviceWorker" in navigator) workOffline(page, loaded);
}

main().catch((error) => {
  document.getElementById("cannot-play")!.className = "failed";
  console.error(error);
});
