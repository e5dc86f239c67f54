import { CONTROLS } from "../kit/controls.ts";

const canTakeFocus = (element: Element): boolean =>
  element.getClientRects().length > 0 && !element.matches(":disabled");

/** The controls around one, nearest first. */
function neighboursOf(control: Element): HTMLElement[] {
  const all = [...(control.closest("dialog, .actions")?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
  const distance = (other: HTMLElement): number =>
    Math.abs(all.indexOf(other) - all.indexOf(control as HTMLElement));
  return [...all].sort((a, b) => distance(a) - distance(b));
}

/**
 * When the focused control goes, is hidden or becomes disabled, a browser drops the focus on the body, and a screen
 * reader loses its place. This hands the focus on: to the nearest control, or else to the dialog or the cards.
 */
export function keepFocus(root: HTMLElement): void {
  let focused: HTMLElement | undefined;
  let neighbours: HTMLElement[] = [];

  function heirsOf(lost: HTMLElement): (HTMLElement | null)[] {
    const dialog = root.querySelector("dialog");
    return [
      document.getElementById(lost.id),
      // Beside the cards, a button goes because the game has moved on, so the next thing to do lies on the board.
      ...(dialog || lost.isConnected ? neighbours : []),
      dialog && dialog.querySelector("button"),
      root.querySelector(".tray button:not(.spent)"),
      root.querySelector(".tableau button[tabindex='0']"),
    ];
  }

  function recover(): void {
    // In a frame, the focus may have gone on to the page around the game.
    if (!focused || !document.hasFocus()) return;
    const { activeElement } = document;
    const isLost = activeElement === focused ? focused.matches(":disabled") : activeElement === document.body;
    if (!isLost || canTakeFocus(focused)) return;
    heirsOf(focused)
      .find((heir) => heir && canTakeFocus(heir))
      ?.focus({ preventScroll: true });
  }

  root.addEventListener("focusin", ({ target }) => {
    focused = target as HTMLElement;
    neighbours = neighboursOf(focused);
  });
  root.addEventListener("focusout", () => setTimeout(recover));
  addEventListener("focus", recover);
  new MutationObserver(recover).observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}
