import type { ComponentChildren, JSX } from "preact";
import { type Language, LANGUAGES, LANGUAGE_NAMES } from "../../cards/language.ts";
import type { Game } from "../../engine/game.ts";
import { useTable } from "../parts/context.ts";
import { oddsAddress, rulesAddress } from "../texts/addresses.ts";
import { usePageTexts } from "./texts/index.ts";

// What all the pages share.

export function PlayLink({ game }: { game: Game }): JSX.Element {
  return (
    <a class="button primary" href={`/?game=${game.id}&lang=${useTable().language.value}`}>
      {usePageTexts().play(game.name)}
    </a>
  );
}

function Links({ current }: { current?: string }): JSX.Element {
  const { games, language } = useTable();
  const t = usePageTexts();
  const links = [
    ...games.map((game) => [rulesAddress(game, language.value), t.rulesOf(game.name)]),
    [oddsAddress(language.value), t.odds.heading],
  ];
  return (
    <ul class="links">
      {links.map(([address, label]) => (
        <li key={address}>
          <a href={`/${address}`} aria-current={address === current ? "page" : undefined}>
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}

interface FrameProps {
  addresses: Readonly<Record<Language, string>>;
  children: ComponentChildren;
}

export function Frame({ addresses, children }: FrameProps): JSX.Element {
  const { games, language } = useTable();
  const t = usePageTexts();
  return (
    <div class="reading">
      <header>
        <a href={`/?lang=${language.value}`}>
          <img src="/icon.svg" alt="" width="28" height="28" />
          {games[0].name}
        </a>
        {LANGUAGES.filter((other) => other !== language.value).map((other) => (
          <a key={other} href={`/${addresses[other]}`} lang={other} hreflang={other}>
            {LANGUAGE_NAMES[other]}
          </a>
        ))}
      </header>
      <main>{children}</main>
      <footer>
        <nav aria-label={t.otherPages}>
          <Links current={addresses[language.value]} />
        </nav>
        <p class="note">{t.promise}</p>
      </footer>
    </div>
  );
}

export function Welcome({ isFirst }: { isFirst: boolean }): JSX.Element {
  const { texts, language } = useTable();
  const t = usePageTexts();
  const Heading = isFirst ? "h1" : "h2";
  return (
    <section lang={language.value}>
      <Heading>{texts.value.title}</Heading>
      <p>{t.welcome}</p>
      <p>{t.needsScript}</p>
      <Links />
    </section>
  );
}
