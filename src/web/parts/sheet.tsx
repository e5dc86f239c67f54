import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Section } from "../texts/prose.ts";
import { Button } from "./button.tsx";
import { useTable } from "./context.ts";
import "./sheet.css";

// A dialog, and what goes into one.

interface SheetProps {
  /** The dialog's class. */
  name: string;
  title: string;
  children: ComponentChildren;
}

export function Sheet({ name, title, children }: SheetProps): JSX.Element {
  const { closeDialog, texts } = useTable();
  const element = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const box = element.current!;
    box.showModal();
    box.querySelector<HTMLElement>(".sheet")!.focus();
    // Closing gives the focus back to where it came from.
    return () => box.close();
  }, []);

  return (
    <dialog
      ref={element}
      class={name}
      aria-labelledby="dialog-title"
      onCancel={closeDialog}
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={() => pressed.current === element.current && closeDialog()}
      onKeyDown={() => (pressed.current = null)}
    >
      <div class="title">
        <h2 id="dialog-title">{title}</h2>
        <Button class="icon quiet" icon={X} label={texts.value.buttons.close} onClick={closeDialog} />
      </div>
      <div class="sheet" tabIndex={0} role="group" aria-labelledby="dialog-title">
        {children}
      </div>
    </dialog>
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
          <label key={label} class="option">
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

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
