import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { Check, Eye, History, MapPin, Shuffle, X } from "lucide-preact";
import type { JSX } from "preact";
import { NEAPOLITAN, type Suit } from "../../../../cards/card.ts";
import { suitName } from "../../../../cards/notation/names.ts";
import type { Arrangement } from "../../../../cards/suits.ts";
import { Sign } from "../../../../kit/cards/sign.tsx";
import { Button } from "../../../../kit/button.tsx";
import { useTable } from "../../../../kit/context.ts";
import { Sheet } from "../../../../kit/sheet.tsx";
import type { Table } from "../../../../kit/table.ts";
import { ARRANGEMENTS, winningArrangements } from "../../arrangements.ts";
import { stillPossible } from "../../ruled-out.ts";
import { type Tag, tagsOf } from "./map-tags.ts";
import { RESULT_TEXTS } from "./texts/index.ts";
import "./map.css";

export const prepare = (table: Table): Promise<unknown> => table.i18n.loadTexts(RESULT_TEXTS);

const ICONS = { played: MapPin, tried: History, ruledOut: X, nine: Shuffle, wins: Check, loses: X };

function Icon({ tag }: { tag: Tag }): JSX.Element {
  const Drawing = ICONS[tag];
  return <Drawing class={tag} aria-hidden="true" />;
}

function Tile({ suits, tags }: { suits: Arrangement; tags: Tag[] }): JSX.Element {
  const { i18n, navigation, dialogs } = useTable();
  const rows = [...suits] as Suit[];
  const names = rows.map((suit) => suitName(NEAPOLITAN, suit, i18n.language.value)).join(", ");
  return (
    <button
      class={`arrangement ${tags.join(" ")}`}
      aria-label={[names, ...tags.map((tag) => i18n.textsOf(RESULT_TEXTS).map.tags[tag])].join("; ")}
      onClick={() => {
        navigation.retry({ suits });
        dialogs.close();
      }}
    >
      <span class="signs">
        {rows.map((suit) => (
          <Sign key={suit} deck={NEAPOLITAN} suit={suit} />
        ))}
      </span>
      <span class="tags">
        {tags.map((tag) => (
          <Icon key={tag} tag={tag} />
        ))}
      </span>
    </button>
  );
}

function Arrangements({ reveals }: { reveals: boolean }): JSX.Element {
  const { i18n, session, markHelped } = useTable();
  const t = i18n.textsOf(RESULT_TEXTS).map;
  const isRevealed = useSignal(reveals);
  useSignalEffect(() => void (isRevealed.value && untracked(markHelped)));
  const { setup, tries } = session.value;
  const possible = stillPossible(setup.layout, tries);
  const winning = isRevealed.value ? winningArrangements(setup.layout) : null;
  const tiles = ARRANGEMENTS.map((suits) => ({
    suits,
    tags: tagsOf(suits, session.value, possible, winning),
  }));
  const legend = (Object.keys(ICONS) as Tag[]).filter((tag) => tiles.some(({ tags }) => tags.includes(tag)));

  return (
    <Sheet name="map" title={t.title}>
      <p class="note">{t.intro(possible.length, ARRANGEMENTS.length)}</p>
      <div class="arrangements">
        {tiles.map((tile) => (
          <Tile key={tile.suits} {...tile} />
        ))}
      </div>
      <ul class="legend">
        {legend.map((tag) => (
          <li key={tag}>
            <Icon tag={tag} /> {t.tags[tag]}
          </li>
        ))}
      </ul>
      <div class="reveal" aria-live="polite">
        {winning ? (
          <strong>{t.count(winning.length)}</strong>
        ) : (
          <>
            <Button icon={Eye} label={t.reveal} onClick={() => (isRevealed.value = true)} />{" "}
            <small>{t.revealNote}</small>
          </>
        )}
      </div>
    </Sheet>
  );
}

export const RevealedMap = (): JSX.Element => <Arrangements reveals />;

export default function ArrangementMap(): JSX.Element {
  return <Arrangements reveals={false} />;
}
