import type { JSX } from "preact";
import { renderToStaticMarkup } from "preact-render-to-string";
import { type Language, LANGUAGES } from "../../cards/language.ts";
import type { Game } from "../../engine/game.ts";
import { GAMES } from "../../games/index.ts";
import "../styles.css";
import { loadOdds } from "../dialogs/odds.tsx";
import { type Page, PageProvider } from "../parts/page.tsx";
import type { Guide, GuideModule } from "../../kit/guide.ts";
import type { AppState } from "../state/app.ts";
import { oddsAddress, rulesAddress } from "../texts/addresses.ts";
import { loaderOf } from "../views.ts";
import { Frame, Welcome } from "./frame.tsx";
import { OddsPage } from "./odds-page.tsx";
import { RulesPage } from "./rules-page.tsx";
import { type PublishDrawing, stillPage } from "./still-page.ts";
import { loadPageTexts, PAGE_TEXTS } from "./texts/index.ts";
import "./pages.css";

// Runs in the build, never in a browser. Addresses in its markup start at the site's root, with a slash.

export interface RenderedPage {
  readonly language: Language;
  /** Of the same page in each language, its own included. */
  readonly addresses: Readonly<Record<Language, string>>;
  readonly title: string;
  readonly description: string;
  /** The game that it is about. */
  readonly game?: Pick<Game, "id" | "name">;
  readonly body: string;
}

export interface Rendered {
  readonly pages: readonly RenderedPage[];
  /** For the table's own HTML, where no script runs. */
  readonly welcome: Pick<RenderedPage, "description" | "body"> & { readonly name: string };
}

async function loadGuide(app: AppState, game: Game): Promise<Guide | undefined> {
  const module = await loaderOf(import.meta.glob<GuideModule>("../../games/*/web/*.guide.tsx"), game)?.();
  await module?.prepare?.(app.table);
  return module?.default(app.table, game);
}

const markup = (page: Page, content: JSX.Element): string =>
  renderToStaticMarkup(<PageProvider page={page}>{content}</PageProvider>);

async function pagesIn(page: Page): Promise<RenderedPage[]> {
  const { app } = page;
  const t = app.i18n.textsOf(PAGE_TEXTS);

  function framed(addressIn: (language: Language) => string, content: JSX.Element) {
    const addresses = { it: addressIn("it"), en: addressIn("en") };
    const body = markup(page, <Frame addresses={addresses}>{content}</Frame>);
    return { language: app.i18n.language.value, addresses, body };
  }

  async function rulesOf(game: Game): Promise<RenderedPage> {
    const guide = await loadGuide(app, game);
    return {
      ...framed((language) => rulesAddress(game, language), <RulesPage game={game} guide={guide} />),
      title: guide?.title ?? t.rulesOf(game.name),
      description: guide?.description ?? app.views.aboutOf(game).blurb,
      game,
    };
  }

  const odds = await loadOdds(app, app.games);
  return [
    ...(await Promise.all(app.games.map(rulesOf))),
    {
      ...framed(oddsAddress, <OddsPage odds={odds} />),
      title: t.odds.title,
      description: t.odds.description,
    },
  ];
}

export async function render(publish: PublishDrawing, games = GAMES): Promise<Rendered> {
  const inLanguages = await Promise.all(LANGUAGES.map((language) => stillPage(games, language, publish)));
  await Promise.all(inLanguages.map(({ app }) => loadPageTexts(app)));
  const [first] = inLanguages;
  return {
    pages: (await Promise.all(inLanguages.map(pagesIn))).flat(),
    welcome: {
      name: first.app.i18n.texts.value.title,
      description: first.app.i18n.textsOf(PAGE_TEXTS).welcome,
      body: inLanguages.map((page) => markup(page, <Welcome isFirst={page === first} />)).join(""),
    },
  };
}
