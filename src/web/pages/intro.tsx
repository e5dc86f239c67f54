import type { JSX } from "preact";
import { playPath } from "../../cards/address.ts";
import type { Game, Variant } from "../../engine/game.ts";
import { variantsOf } from "../../engine/variant.ts";
import { useApp } from "../parts/page.tsx";
import { oddsAddress, rulesAddress } from "../texts/addresses.ts";
import { usePageTexts } from "./texts/index.ts";

interface IntroProps {
  heading: string;
  lines: readonly string[];
  /** Those whose rules it leads to. */
  games: readonly Game[];
  /** The one that this page plays. */
  variant?: Variant;
}

/** What a table's HTML says beside the game: all there is to see with no script. */
export function Intro({ heading, lines, games, variant }: IntroProps): JSX.Element {
  const app = useApp();
  const t = usePageTexts();
  const language = app.i18n.language.value;
  const others = app.games.flatMap(variantsOf).filter(({ id }) => id !== variant?.id);
  const links = [
    ...games.map((game) => [rulesAddress(game, language), t.rulesOf(variant?.name ?? game.name)]),
    ...others.map(({ id, name }) => [playPath(id, language), t.play(name)]),
    [oddsAddress(language), t.odds.heading],
  ];
  return (
    <section lang={language}>
      <noscript>
        <h1>{heading}</h1>
      </noscript>
      {[...lines, t.promise].map((line) => (
        <p key={line}>{line}</p>
      ))}
      <noscript>
        <p>{t.needsScript}</p>
      </noscript>
      <ul class="links">
        {links.map(([address, label]) => (
          <li key={address}>
            <a href={`/${address}`}>{label}</a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function NotFound(): JSX.Element {
  const language = useApp().i18n.language.value;
  const t = usePageTexts().notFound;
  return (
    <section lang={language}>
      <h1>{t.heading}</h1>
      <p>{t.text}</p>
      <a class="button primary" href={`/?lang=${language}`}>
        {t.toTable}
      </a>
    </section>
  );
}
