import { ArrowUpDown, Check, Eye, History, MapPin, X } from "lucide-preact";
import type { JSX } from "preact";
import { NEAPOLITAN, type Suit } from "../../cards/card.ts";
import { suitName } from "../../cards/notation/names.ts";
import { type Arrangement, fits, movesEverySuit } from "../../cards/suits.ts";
import { currentTry } from "../../play/session.ts";
import { ARRANGEMENTS, winningArrangements } from "../../games/rimpiattino/arrangements.ts";
import { knownHeads } from "../../games/rimpiattino/insight.ts";
import { Sign } from "../cards/sign.tsx";
import { Button } from "../controls/button.tsx";
import { closeDialog } from "../state/address.ts";
import { isRevealed, revealWinning } from "../state/help.ts";
import { retry } from "../state/opening.ts";
import { language } from "../state/settings.ts";
import { session } from "../state/table.ts";
import { texts } from "../texts/index.ts";
import "./map.css";

const ICONS = { played: MapPin, tried: History, nine: ArrowUpDown, wins: Check, loses: X };
type Tag = keyof typeof ICONS;

function Icon({ tag }: { tag: Tag }): JSX.Element {
  const Drawing = ICONS[tag];
  return <Drawing class={tag} aria-hidden="true" />;
}

function tagsOf(suits: Arrangement, winning: readonly Arrangement[] | null): Tag[] {
  const played = currentTry(session.value);
  const isPlayed = played !== undefined && fits(suits, played.heads);
  const tags: (Tag | false | null | undefined)[] = [
    isPlayed
      ? "played"
      : session.value.tries.some(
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
  const rows = [...suits] as Suit[];
  const names = rows.map((suit) => suitName(NEAPOLITAN, suit, language.value)).join(", ");
  return (
    <button
      class={`arrangement ${tags.join(" ")}`}
      aria-label={[names, ...tags.map((tag) => texts.value.map[tag])].join("; ")}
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

export function ArrangementMap(): JSX.Element {
  const t = texts.value.map;

  const { setup, tries } = session.value;
  const legend: Tag[] = tries.length > 0 ? ["played", "tried", "nine"] : [];
  if (isRevealed.value) legend.push("wins", "loses");
  const winning = isRevealed.value ? winningArrangements(setup.layout) : null;

  return (
    <>
      <p class="note">
        {t.intro} {tries.length > 1 && t.tries(tries.length)}
      </p>
      <div class="arrangements">
        {ARRANGEMENTS.map((suits) => (
          <Tile key={suits} suits={suits} tags={tagsOf(suits, winning)} />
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
            <Button icon={Eye} label={t.reveal} onClick={revealWinning} /> <small>{t.revealNote}</small>
          </>
        )}
      </div>
    </>
  );
}
