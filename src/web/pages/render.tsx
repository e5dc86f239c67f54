import type { JSX } from "preact";
import { renderToStaticMarkup } from "preact-render-to-string";
import { playPath } from "../../cards/address.ts";
import { type Language, LANGUAGES } from "../../cards/language.ts";
import type { Game } from "../../engine/game.ts";
import { variantsOf } from "../../engine/variant.ts";
import { GAMES } from "../../games/index.ts";
import "../styles.css";
import { loadOdds } from "../dialogs/odds.tsx";
import { type Page, PageProvider } from "../parts/page.tsx";
import type { Guide, GuideModule } from "../../kit/guide.ts";
import type { Intros } from "../../kit/intro.ts";
import { tableTitle } from "../head.ts";
import type { AppState } from "../state/app.ts";
import { oddsAddress, rulesAddress } from "../texts/addresses.ts";
import { loaderOf } from "../views.ts";
import { Frame } from "./frame.tsx";
import { Intro, NotFound } from "./intro.tsx";
import { OddsPage } from "./odds-page.tsx";
import { RulesPage } from "./rules-page.tsx";
import { type PublishDrawing, stillPage } from "./still-page.ts";
import { loadPageTexts, PAGE_TEXTS } from "./texts/index.ts";
import "./pages.css";

// Runs in the build, never in a browser. Addresses in its markup start at the site's root, with a slash.

export interface RenderedPage {
  readonly language: Language;
  /** Of the same page in each language, its own included. The site's root has none. */
  readonly addresses?: Readonly<Record<Language, string>>;
  readonly title: string;
  readonly description: string;
  /** The variant whose picture a link to it shows. */
  readonly preview: string;
  /** The game that it is about, and where that is played. */
  readonly game?: { readonly name: string; readonly address: string };
  readonly body: string;
}

export interface Rendered {
  /** The table at the site's root. A table's body is only what its HTML says beside the game. */
  readonly home: RenderedPage;
  readonly tables: readonly RenderedPage[];
  readonly reading: readonly RenderedPage[];
  readonly notFound: Pick<RenderedPage, "language" | "title" | "body">;
}

const INTROS = import.meta.glob<Intros>("../../games/*/web/intros.ts", { import: "default", eager: true });

const inEachLanguage = (addressIn: (language: Language) => string) => ({
  it: addressIn("it"),
  en: addressIn("en"),
});

async function loadGuide(app: AppState, game: Game): Promise<Guide | undefined> {
  const module = await loaderOf(import.meta.glob<GuideModule>("../../games/*/web/*.guide.tsx"), game)?.();
  await module?.prepare?.(app.table);
  return module?.default(app.table, game);
}

const markup = (page: Page, content: JSX.Element): string =>
  renderToStaticMarkup(<PageProvider page={page}>{content}</PageProvider>);

function tablesIn(page: Page): RenderedPage[] {
  const { games, i18n, views } = page.app;
  const language = i18n.language.value;
  const intros: Intros = Object.assign({}, ...Object.values(INTROS));
  return games.flatMap((game) =>
    variantsOf(game).map((variant) => {
      const { id, name } = variant;
      const title = tableTitle(page.app, name);
      const lines = intros[id]?.lines[language] ?? [views.aboutOf(game).blurb];
      return {
        language,
        addresses: inEachLanguage((each) => playPath(id, each)),
        title,
        description: lines[0],
        preview: id,
        game: { name, address: playPath(id, language) },
        body: markup(page, <Intro heading={name} lines={lines} games={[game]} variant={variant} />),
      };
    }),
  );
}

async function readingIn(page: Page): Promise<RenderedPage[]> {
  const { app } = page;
  const t = app.i18n.textsOf(PAGE_TEXTS);

  function framed(addressIn: (language: Language) => string, content: JSX.Element) {
    const addresses = inEachLanguage(addressIn);
    const body = markup(page, <Frame addresses={addresses}>{content}</Frame>);
    return { language: app.i18n.language.value, addresses, body };
  }

  async function rulesOf(game: Game): Promise<RenderedPage> {
    const guide = await loadGuide(app, game);
    return {
      ...framed((language) => rulesAddress(game, language), <RulesPage game={game} guide={guide} />),
      title: guide?.title ?? t.rulesOf(game.name),
      description: guide?.description ?? app.views.aboutOf(game).blurb,
      preview: game.id,
      game: { name: game.name, address: playPath(game.id, app.i18n.language.value) },
    };
  }

  const odds = await loadOdds(app, app.games);
  return [
    ...(await Promise.all(app.games.map(rulesOf))),
    {
      ...framed(oddsAddress, <OddsPage odds={odds} />),
      title: t.odds.title,
      description: t.odds.description,
      preview: app.games[0].id,
    },
  ];
}

export async function render(publish: PublishDrawing, games = GAMES): Promise<Rendered> {
  const inLanguages = await Promise.all(LANGUAGES.map((language) => stillPage(games, language, publish)));
  await Promise.all(inLanguages.map(({ app }) => loadPageTexts(app)));
  const textsOf = ({ app }: Page) => app.i18n.textsOf(PAGE_TEXTS);
  const [language] = LANGUAGES;
  const t = textsOf(inLanguages[0]);
  const inAllLanguages = (content: (page: Page) => JSX.Element): string =>
    inLanguages.map((page) => markup(page, content(page))).join("");
  return {
    home: {
      language,
      title: t.home.title,
      description: t.home.description,
      preview: games[0].id,
      game: { name: games[0].name, address: "" },
      body: inAllLanguages((page) => {
        const { title, description } = textsOf(page).home;
        return <Intro heading={title} lines={[description]} games={games} />;
      }),
    },
    tables: inLanguages.flatMap(tablesIn),
    reading: (await Promise.all(inLanguages.map(readingIn))).flat(),
    notFound: {
      language,
      title: t.notFound.heading,
      body: `<div class="reading notes"><main>${inAllLanguages(() => <NotFound />)}</main></div>`,
    },
  };
}
