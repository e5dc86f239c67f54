import type { JSX } from "preact";
import { useApp } from "../parts/page.tsx";
import type { Odds } from "../../kit/view.ts";
import { PlayLinks } from "./frame.tsx";
import { usePageTexts } from "./texts/index.ts";

export function OddsPage({ odds }: { odds: readonly Odds[] }): JSX.Element {
  const t = usePageTexts().odds;
  return (
    <>
      <div class="opening-words">
        <h1>{t.heading}</h1>
        <p>{t.lead}</p>
      </div>
      <article class="odds">
        {odds.map((Part, index) => (
          <Part key={index} isLive={false} Heading="h2" />
        ))}
        <PlayLinks games={useApp().games} />
      </article>
    </>
  );
}
