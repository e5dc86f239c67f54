import { computed, effect } from "@preact/signals";
import { nameOf } from "../engine/variant.ts";
import type { AppState } from "./state/app.ts";

/** What the build has written about the game that this HTML opens. */
const ABOUT_FIRST_TABLE = "#intro, [property^='og:'], [hreflang]";

/** The first game gives the site its name. */
export const tableTitle = ({ games, i18n }: AppState, name: string): string =>
  name === games[0].name ? i18n.texts.value.title : i18n.texts.value.titleOf(name);

/** Keeps the document's title and language those of the table. */
export function followInHead(app: AppState): void {
  const { play, i18n } = app;
  const title = computed(() => tableTitle(app, nameOf(play.setup.value)));
  const firstTitle = title.value;
  // These lines are now for screen readers and search engines, and Tab would stop where nothing shows.
  for (const link of document.querySelectorAll<HTMLElement>("#intro a")) link.tabIndex = -1;
  effect(() => {
    document.documentElement.lang = i18n.language.value;
    document.title = title.value;
    if (title.value !== firstTitle)
      for (const stale of document.querySelectorAll(ABOUT_FIRST_TABLE)) stale.remove();
  });
}
