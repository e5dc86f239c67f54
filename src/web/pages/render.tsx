import type { JSX } from "preact";
import { renderToStaticMarkup } from "preact-render-to-string";
import { type Language, LANGUAGES } from "../../cards/language.ts";
import type { Game } from "../../engine/game.ts";
import { GAMES } from "../../games/index.ts";
import "../styles.css";
import { loadOdds } from "../dialogs/odds.tsx";
import { type Page, PageContext } from "../parts/context.ts";
import type { Guide, GuideModule } from "../../kit/guide.ts";
import type { Table } from "../state/table.ts";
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

async function loadGuide(table: Table, game: Game): Promise<Guide | undefined> {
  const module = await loaderOf(import.meta.glob<GuideModule>("../../games/*/web/*.guide.tsx"), game)?.();
  await module?.prepare?.(table);
  return module?.default(table, game);
}

const markup = (page: Page, content: JSX.Element): string =>
  renderToStaticMarkup(<PageContext.Provider value={page}>{content}</PageContext.Provider>);

async function pagesIn(page: Page): Promise<RenderedPage[]> {
  const { table } = page;
  const t = table.textsOf(PAGE_TEXTS);

  function framed(addressIn: (language: Language) => string, content: JSX.Element) {
    const addresses = { it: addressIn("it"), en: addressIn("en") };
    const body = markup(page, <Frame addresses={addresses}>{content}</Frame>);
    return { language: table.language.value, addresses, body };
  }

  async function rulesOf(game: Game): Promise<RenderedPage> {
    const guide = await loadGuide(table, game);
    return {
      ...framed((language) => rulesAddress(game, language), <RulesPage game={game} guide={guide} />),
      title: guide?.title ?? t.rulesOf(game.name),
      description: guide?.description ?? table.aboutOf(game).blurb,
      game,
    };
  }

  const odds = await loadOdds(table, table.games);
  return [
    ...(await Promise.all(table.games.map(rulesOf))),
    {
      ...framed(oddsAddress, <OddsPage odds={odds} />),
      title: t.odds.title,
      description: t.odds.description,
    },
  ];
}

export async function render(publish: PublishDrawing, games = GAMES): Promise<Rendered> {
  const inLanguages = await Promise.all(LANGUAGES.map((language) => stillPage(games, language, publish)));
  await Promise.all(inLanguages.map(({ table }) => loadPageTexts(table)));
  const [first] = inLanguages;
  return {
    pages: (await Promise.all(inLanguages.map(pagesIn))).flat(),
    welcome: {
      name: first.table.texts.value.title,
      description: first.table.textsOf(PAGE_TEXTS).welcome,
      body: inLanguages.map((page) => markup(page, <Welcome isFirst={page === first} />)).join(""),
    },
  };
}
