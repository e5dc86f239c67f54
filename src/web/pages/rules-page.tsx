import type { JSX } from "preact";
import { type Card, cardOf } from "../../cards/card.ts";
import type { Game } from "../../engine/game.ts";
import { useDialogTexts } from "../dialogs/texts/index.ts";
import { useApp } from "../parts/page.tsx";
import { Face } from "../../kit/cards/face.tsx";
import { DealPicture } from "./deal-picture.tsx";
import { PlayLinks } from "./frame.tsx";
import type { Chapter, Guide } from "../../kit/guide.ts";
import { usePageTexts } from "./texts/index.ts";

const anchorOf = ({ title }: Chapter): string =>
  title
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase()
    .replace(/\W+/g, "-");

function ChapterText({ chapter }: { chapter: Chapter }): JSX.Element {
  const { title, paragraphs, points, Picture } = chapter;
  return (
    <section class="prose" id={anchorOf(chapter)}>
      <h2>{title}</h2>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {points && (
        <ul class="points">
          {points.map(([lead, text]) => (
            <li key={lead}>
              <strong>{lead}</strong> {text}
            </li>
          ))}
        </ul>
      )}
      {Picture && <Picture />}
    </section>
  );
}

function useControls(moving: readonly string[]): Chapter {
  const { buttons } = useApp().i18n.texts.value;
  const t = usePageTexts().controls;
  return {
    title: t.title,
    paragraphs: [...moving, t.traditional],
    points: (["newGame", "cancel", "restart"] as const).map((name) => [`${buttons[name]}.`, t[name]]),
    Picture: () => <p>{t.others(buttons)}</p>,
  };
}

export function RulesPage({ game, guide }: { game: Game; guide?: Guide }): JSX.Element {
  const t = usePageTexts();
  const { deck } = game;
  const { blurb, rules } = useApp().views.aboutOf(game);
  const emblem: readonly Card[] = guide?.emblem ?? deck.suits.map((suit) => cardOf(1, suit));
  const chapters = [
    ...rules,
    ...(guide?.chapters ?? []),
    useControls(guide?.moving ?? []),
    useDialogTexts().keys,
  ];
  return (
    <>
      <div class="opening-words">
        <div class="fan">
          {emblem.map((card) => (
            <span key={card}>
              <Face deck={deck} card={card} compact={false} />
            </span>
          ))}
        </div>
        <h1>{t.rulesOf(game.name)}</h1>
        <p>{blurb}</p>
        <PlayLinks games={[game]} />
      </div>
      <div class="chapters">
        <nav aria-label={t.contents}>
          <ul>
            {chapters.map((chapter) => (
              <li key={chapter.title}>
                <a href={`#${anchorOf(chapter)}`}>{chapter.title}</a>
              </li>
            ))}
          </ul>
        </nav>
        <article>
          <DealPicture game={game} caption={guide?.dealCaption ?? t.deal} />
          {chapters.map((chapter) => (
            <ChapterText key={chapter.title} chapter={chapter} />
          ))}
          <PlayLinks games={[game]} />
        </article>
      </div>
    </>
  );
}
