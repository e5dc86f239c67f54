import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Section } from "./texts/prose.ts";
import { Button } from "./button.tsx";
import { DialogNotices, useTable } from "./context.ts";
import { CONTROLS } from "./controls.ts";
import "./sheet.css";

// A dialog, and what goes into one.

interface SheetProps {
  /** The dialog's class. */
  name: string;
  title: string;
  children: ComponentChildren;
}

/** A screen reader names the dialog by itself, and then the control that has the focus. */
function focusFirstControl(dialog: HTMLElement): void {
  const sheet = dialog.querySelector<HTMLElement>(".sheet")!;
  const first = [...sheet.querySelectorAll<HTMLElement>(CONTROLS)].find(
    (control) => !control.matches("[type='radio']:not(:checked)"),
  );
  // The keyboard scrolls only what has the focus.
  if (!first) sheet.tabIndex = 0;
  const isInView = first && first.getBoundingClientRect().top < sheet.getBoundingClientRect().bottom;
  (isInView ? first : dialog.querySelector("button")!).focus({ preventScroll: true });
}

/** Moves the focus into the dialog. Returns the function that gives it back. */
function borrowFocus(dialog: HTMLElement): () => void {
  const opener = document.activeElement as HTMLElement | null;
  focusFirstControl(dialog);
  return () => opener?.focus();
}

function keepFocusIn(dialog: HTMLElement, event: KeyboardEvent): void {
  const ends = dialog.querySelectorAll<HTMLElement>(CONTROLS);
  const [first, last] = [ends[0], ends[ends.length - 1]];
  const focused = document.activeElement as HTMLInputElement;
  // A group of radio buttons is one stop.
  const isLast = focused === last || (focused.type === "radio" && focused.name === last.getAttribute("name"));
  if (dialog.contains(focused) && !(event.shiftKey ? focused === first : isLast)) return;
  event.preventDefault();
  (event.shiftKey ? last : first).focus();
}

/** Listens on the document: a screen reader calls all that lies in an element with a click listener "clickable". */
function listenInDialog(backdrop: HTMLElement, close: () => void): () => void {
  let pressed: EventTarget | null = null;
  const onPress = ({ target }: Event): void => void (pressed = target);
  const onClick = (): void => void (pressed === backdrop && close());
  function onKey(event: KeyboardEvent): void {
    pressed = null;
    if (event.key === "Tab") keepFocusIn(backdrop, event);
    if (event.key !== "Escape") return;
    // The board would take the same key for "Annulla scelta".
    event.stopPropagation();
    close();
  }
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("pointerdown", onPress, { signal });
  document.addEventListener("click", onClick, { signal });
  document.addEventListener("keydown", onKey, { signal });
  return () => listening.abort();
}

/**
 * Modal by its own means. Safari 15.0 has no `showModal`, and with the page made `inert`, Orca in Chromium does not
 * say that a dialog has opened.
 */
export function Sheet({ name, title, children }: SheetProps): JSX.Element {
  const { dialogs, i18n } = useTable();
  const notices = useContext(DialogNotices);
  const backdrop = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => borrowFocus(backdrop.current!), []);
  useLayoutEffect(() => listenInDialog(backdrop.current!, dialogs.close), []);

  return (
    <div ref={backdrop} class="backdrop">
      <dialog open class={name} role="dialog" aria-modal="true" aria-labelledby="dialog-title">
        <div class="title">
          <h2 id="dialog-title">{title}</h2>
          <Button
            class="icon quiet"
            icon={X}
            label={i18n.texts.value.buttons.close}
            onClick={dialogs.close}
          />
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
