import type { ComponentChildren, JSX } from "preact";
import { playPath } from "../../cards/address.ts";
import { type Language, LANGUAGES, LANGUAGE_NAMES } from "../../cards/language.ts";
import type { Game } from "../../engine/game.ts";
import { variantsOf } from "../../engine/variant.ts";
import { useApp } from "../parts/page.tsx";
import { oddsAddress, rulesAddress } from "../texts/addresses.ts";
import { usePageTexts } from "./texts/index.ts";

// What all the pages share.

/** One for each variant of these games. */
export function PlayLinks({ games }: { games: readonly Game[] }): JSX.Element {
  const language = useApp().i18n.language.value;
  const t = usePageTexts();
  return (
    <div class="invitations">
      {games.flatMap(variantsOf).map(({ id, name }) => (
        <a key={id} class="button primary" href={`/${playPath(id, language)}`}>
          {t.play(name)}
        </a>
      ))}
    </div>
  );
}

function Links({ current }: { current: string }): JSX.Element {
  const { games, i18n } = useApp();
  const t = usePageTexts();
  const links = [
    ...games.map((game) => [rulesAddress(game, i18n.language.value), t.rulesOf(game.name)]),
    [oddsAddress(i18n.language.value), t.odds.heading],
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
  const { games, i18n } = useApp();
  const t = usePageTexts();
  return (
    <div class="reading">
      <header>
        <a href={`/?lang=${i18n.language.value}`}>
          <img src="/icon.svg" alt="" width="28" height="28" />
          {games[0].name}
        </a>
        {LANGUAGES.filter((other) => other !== i18n.language.value).map((other) => (
          <a key={other} href={`/${addresses[other]}`} lang={other} hreflang={other}>
            {LANGUAGE_NAMES[other]}
          </a>
        ))}
      </header>
      <main>{children}</main>
      <footer>
        <nav aria-label={t.otherPages}>
          <Links current={addresses[i18n.language.value]} />
        </nav>
        <p class="note">{t.promise}</p>
      </footer>
    </div>
  );
}
