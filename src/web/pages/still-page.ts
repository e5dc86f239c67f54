import type { Card, Deck } from "../../cards/card.ts";
import { suitOf } from "../../cards/card.ts";
import type { Language } from "../../cards/language.ts";
import type { Game } from "../../engine/game.ts";
import { defaultSettings } from "../../engine/settings.ts";
import type { Store } from "../../engine/store.ts";
import { createArt, inkOf } from "../../kit/cards/art.ts";
import type { Page } from "../parts/page.tsx";
import { createApp } from "../state/app.ts";
import { NO_VIEW } from "../state/views.ts";
import { aboutOf } from "../views.ts";

/** Gives the address of a file that holds a card's drawing. */
export type PublishDrawing = (artwork: string, card: Card, ink: string) => string;

const nothing = (): void => {};

const emptyStore = (games: readonly Game[]): Store => ({
  listSaves: () => [],
  loadSave: () => null,
  storeSave: nothing,
  loadLastPlayed: () => null,
  markLastPlayed: nothing,
  loadSettings: () => defaultSettings(games),
  changeSettings: nothing,
  nextOrder: () => 0,
  loadHistory: () => [],
  addToHistory: nothing,
  clearStatistics: nothing,
  items: { keys: () => [], read: () => null, write: nothing },
  isAllStored: () => true,
  onOutsideChange: nothing,
  onFault: nothing,
});

/** What the game's components ask for, as on a first visit, with no browser and no time passing. */
export async function stillPage(
  games: readonly Game[],
  language: Language,
  publish: PublishDrawing,
): Promise<Page> {
  const app = await createApp(
    {
      games,
      store: emptyStore(games),
      clock: { now: () => Date.now(), after: () => nothing },
      solver: { ask: () => Promise.reject(new Error("A page to read has no solver.")), onHealth: nothing },
      random: () => 1,
      query: "?deal=1",
      languages: [language],
      prefersStillness: () => true,
    },
    {
      aboutOf,
      viewing: () => Promise.reject(new Error("A page to read has no viewer.")),
      viewOf: async () => ({ default: () => NO_VIEW }),
    },
  );
  await app.views.loadAbouts();
  const art = createArt(app.settings);
  const drawingOf = (deck: Deck, card: Card): string =>
    publish(art.artworkOf(deck).id, card, inkOf(deck, suitOf(card), false));
  // Only dialogs use the rest of a page.
  return { app, art: { ...art, drawingOf } } as Page;
}
