import type { ComponentChildren, JSX } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Section } from "./texts/prose.ts";
import { CloseButton } from "./button.tsx";
import { DialogNotices, useTable } from "./context.ts";
import { makeModal } from "./modal.ts";
import "./sheet.css";

// A dialog, and what goes into one.

interface SheetProps {
  /** The dialog's class. */
  name: string;
  title: string;
  children: ComponentChildren;
}

export function Sheet({ name, title, children }: SheetProps): JSX.Element {
  const { dialogs } = useTable();
  const notices = useContext(DialogNotices);
  const backdrop = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => makeModal(backdrop.current!, dialogs.close), []);

  return (
    <div ref={backdrop} class="backdrop">
      <dialog open class={name} role="dialog" aria-modal="true" aria-labelledby="dialog-title">
        <div class="title">
          <h2 id="dialog-title">{title}</h2>
          <CloseButton onClick={dialogs.close} />
        </div>
        {notices}
        <div class="sheet">{children}</div>
      </dialog>
    </div>
  );
}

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
          <label key={label} class={`option ${option === value ? "chosen" : ""}`}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** What went wrong, or is about to. A screen reader says it at once. */
export const Fault = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <p class="fault" role="alert">
    {children}
  </p>
);

export function Prose({ sections }: { sections: readonly Section[] }): JSX.Element {
  return (
    <>
      {sections.map(({ title, paragraphs, Picture }) => (
        <section key={title} class="prose">
          <h3>{title}</h3>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {Picture && <Picture />}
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
