import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { ArrowUpDown, Check, Eye, History, MapPin, X } from "lucide-preact";
import type { JSX } from "preact";
import { NEAPOLITAN, type Suit } from "../../../cards/card.ts";
import { suitName } from "../../../cards/notation/names.ts";
import { type Arrangement, fits, movesEverySuit } from "../../../cards/suits.ts";
import { currentTry, type Save } from "../../../engine/session.ts";
import { Sign } from "../../../web/cards/sign.tsx";
import { Button } from "../../../web/parts/button.tsx";
import { useTable } from "../../../web/parts/context.ts";
import { Sheet } from "../../../web/parts/sheet.tsx";
import { ARRANGEMENTS, winningArrangements } from "../arrangements.ts";
import { knownHeads } from "../insight.ts";
import { TABLE_TEXTS } from "./texts/index.ts";
import "./map.css";

const ICONS = { played: MapPin, tried: History, nine: ArrowUpDown, wins: Check, loses: X };
type Tag = keyof typeof ICONS;

function Icon({ tag }: { tag: Tag }): JSX.Element {
  const Drawing = ICONS[tag];
  return <Drawing class={tag} aria-hidden="true" />;
}

function tagsOf(save: Save, suits: Arrangement, winning: readonly Arrangement[] | null): Tag[] {
  const played = currentTry(save);
  const isPlayed = played !== undefined && fits(suits, played.heads);
  const tags: (Tag | false | null | undefined)[] = [
    isPlayed
      ? "played"
      : save.tries.some(
          ({ heads, result }) =>
            (result === "won" || result === "lost" || !knownHeads(heads).includes(null)) &&
            fits(suits, heads),
        ) && "tried",
    played && !isPlayed && movesEverySuit(suits, knownHeads(played.heads)) && "nine",
    winning && (winning.includes(suits) ? "wins" : "loses"),
  ];
  return tags.filter((tag): tag is Tag => !!tag);
}

function Tile({ suits, tags }: { suits: Arrangement; tags: Tag[] }): JSX.Element {
  const { language, textsOf, retry, closeDialog } = useTable();
  const rows = [...suits] as Suit[];
  const names = rows.map((suit) => suitName(NEAPOLITAN, suit, language.value)).join(", ");
  return (
    <button
      class={`arrangement ${tags.join(" ")}`}
      aria-label={[names, ...tags.map((tag) => textsOf(TABLE_TEXTS).map[tag])].join("; ")}
      onClick={() => {
        retry({ suits });
        closeDialog();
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
  const { textsOf, session, markHelped } = useTable();
  const t = textsOf(TABLE_TEXTS).map;
  const isRevealed = useSignal(reveals);
  useSignalEffect(() => void (isRevealed.value && untracked(markHelped)));
  const { setup, tries } = session.value;
  const legend: Tag[] = tries.length > 0 ? ["played", "tried", "nine"] : [];
  if (isRevealed.value) legend.push("wins", "loses");
  const winning = isRevealed.value ? winningArrangements(setup.layout) : null;

  return (
    <Sheet name="map" title={t.title}>
      <p class="note">
        {t.intro} {tries.length > 1 && t.tries(tries.length)}
      </p>
      <div class="arrangements">
        {ARRANGEMENTS.map((suits) => (
          <Tile key={suits} suits={suits} tags={tagsOf(session.value, suits, winning)} />
        ))}
      </div>
      <ul class="legend">
        {legend.map((tag) => (
          <li key={tag}>
            <Icon tag={tag} /> {t[tag]}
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
