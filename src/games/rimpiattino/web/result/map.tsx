import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { Check, Eye, History, MapPin, Shuffle, X } from "lucide-preact";
import type { JSX } from "preact";
import { NEAPOLITAN, type Suit } from "../../../../cards/card.ts";
import { suitName } from "../../../../cards/names.ts";
import { type Arrangement, fits, type Heads, movesEverySuit } from "../../../../cards/suits.ts";
import type { Try } from "../../../../engine/history.ts";
import { currentTry, type Session } from "../../../../engine/session.ts";
import { Sign } from "../../../../kit/cards/sign.tsx";
import { Button } from "../../../../kit/button.tsx";
import { useTable } from "../../../../kit/context.ts";
import { Sheet } from "../../../../kit/sheet.tsx";
import type { Table } from "../../../../kit/table.ts";
import { ARRANGEMENTS, winningArrangements } from "../../arrangements.ts";
import { stillPossible } from "../../ruled-out.ts";
import { knownHeads } from "../../rules.ts";
import { RESULT_TEXTS } from "./texts/index.ts";
import "./map.css";

export const prepare = (table: Table): Promise<unknown> => table.i18n.loadTexts(RESULT_TEXTS);

type Tag = "played" | "tried" | "ruledOut" | "nine" | "wins" | "loses";

/** A try has been at an arrangement only if it was played to its end, and gave some suit a row. */
const hasSuitsToShow = (own: Try): own is Try & { heads: Heads } =>
  (own.result === "won" || own.result === "lost") && !!own.heads?.some(Boolean);

/** What the map says of an arrangement. `winning` is null until the player asks for it. */
export function tagsOf(
  suits: Arrangement,
  session: Session,
  possible: readonly Arrangement[],
  winning: readonly Arrangement[] | null,
): Tag[] {
  const finished = session.tries.filter(hasSuitsToShow);
  const last = finished.find((own) => own === currentTry(session));
  const fitting = finished.filter(({ heads }) => fits(suits, heads));
  const isPossible = possible.includes(suits);
  const tags: Tag[] = [];
  if (fitting.length > 0) tags.push(last && fitting.includes(last) ? "played" : "tried");
  if (last && !fitting.includes(last) && movesEverySuit(suits, knownHeads(last.heads))) tags.push("nine");
  if (!isPossible && !winning) tags.push("ruledOut");
  if (winning) tags.push(winning.includes(suits) ? "wins" : "loses");
  else if (fitting.some(({ result }) => result === "won")) tags.push("wins");
  return tags;
}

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
