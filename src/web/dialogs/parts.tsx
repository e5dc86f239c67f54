import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { GAME_IDS, type GameId } from "../../play/setup.ts";
import { texts } from "../texts/index.ts";
import type { Section } from "../texts/prose.ts";

interface SegmentsProps<T> {
  legend: string;
  /** Where the options speak for themselves, only screen readers get the legend. */
  showsLegend?: boolean;
  options: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange: (value: T) => void;
}

export function Segments<T>({
  legend,
  showsLegend,
  options,
  value,
  onChange,
}: SegmentsProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend class={showsLegend ? "" : "unseen"}>{legend}</legend>
      <div>
        {options.map(([option, label]) => (
          <label key={label} class="option">
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function GameTabs(props: { value: GameId; onChange: (game: GameId) => void }): JSX.Element {
  const t = texts.value;
  return <Segments legend={t.game} options={GAME_IDS.map((game) => [game, t.games[game]])} {...props} />;
}

export function Prose({ sections }: { sections: readonly Section[] }): JSX.Element {
  return (
    <>
      {sections.map(({ title, paragraphs }) => (
        <section key={title} class="prose">
          <h3>{title}</h3>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
      ))}
    </>
  );
}

export function Figures({
  figures,
}: {
  figures: readonly (readonly [label: string, value: string])[];
}): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
