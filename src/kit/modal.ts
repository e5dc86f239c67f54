import { CONTROLS } from "./controls.ts";

// Makes a dialog modal by hand. Safari 15.0 has neither `showModal` nor `inert`, and with the page made `inert`,
// Orca in Chromium does not say that a dialog has opened.

/** A screen reader says a change of the guidance only if the guidance was in its tree before. It holds no control. */
const GUIDANCE = "main [role='status'] p";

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

/**
 * The elements that cover all of `parent` but `kept`. Containers stay, for Orca's sake: once a toolbar has been hidden
 * it keeps the arrow keys from the cards, and when a child of the body comes back it does not say where the focus went.
 */
const allBut = (kept: readonly Element[], parent: Element): Element[] =>
  [...parent.children].flatMap((child) => {
    if (kept.includes(child)) return [];
    const stays =
      parent === document.body ||
      (child.querySelector("button") && !child.matches("h1")) ||
      kept.some((each) => child.contains(each));
    return stays ? allBut(kept, child) : [child];
  });

/** TalkBack ignores `aria-modal`. The page may be drawn anew behind the dialog, so this watches it. */
function hidePageBehind(backdrop: HTMLElement, signal: AbortSignal): void {
  const hidden: Element[] = [];
  function hide(): void {
    for (const element of allBut([backdrop, ...document.querySelectorAll(GUIDANCE)], document.body)) {
      if (element.hasAttribute("aria-hidden")) continue;
      element.setAttribute("aria-hidden", "true");
      hidden.push(element);
    }
  }
  const changes = new MutationObserver(hide);
  changes.observe(document.body, { childList: true, subtree: true });
  hide();
  signal.addEventListener("abort", () => {
    changes.disconnect();
    for (const element of hidden) element.removeAttribute("aria-hidden");
  });
}

/** Listens on the document: a screen reader calls all that lies in an element with a click listener "clickable". */
function listenInDialog(backdrop: HTMLElement, close: () => void, signal: AbortSignal): void {
  let pressed: EventTarget | null = null;
  const onPress = ({ target }: Event): void => void (pressed = target);
  const onClick = (): void => void (pressed === backdrop && close());
  // As when Tab comes in from the browser's own bar.
  const onFocus = ({ target }: Event): void =>
    void (backdrop.contains(target as Node) || focusFirstControl(backdrop));
  function onKey(event: KeyboardEvent): void {
    pressed = null;
    if (event.key === "Tab") keepFocusIn(backdrop, event);
    if (event.key !== "Escape") return;
    // The board would take the same key for "Annulla scelta".
    event.stopPropagation();
    close();
  }
  document.addEventListener("pointerdown", onPress, { signal });
  document.addEventListener("click", onClick, { signal });
  document.addEventListener("focusin", onFocus, { signal });
  document.addEventListener("keydown", onKey, { signal });
}

/** Puts the page behind a dialog out of reach. Returns the function that gives it back, and the focus with it. */
export function makeModal(backdrop: HTMLElement, close: () => void): () => void {
  const opener = document.activeElement as HTMLElement | null;
  const modal = new AbortController();
  focusFirstControl(backdrop);
  hidePageBehind(backdrop, modal.signal);
  listenInDialog(backdrop, close, modal.signal);
  return () => {
    modal.abort();
    opener?.focus();
  };
}
