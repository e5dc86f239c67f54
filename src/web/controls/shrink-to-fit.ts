import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Shares of the font size that the user has chosen. The styles set a floor. */
const STEPS = [1, 0.9, 0.8, 0.7];

function shrinkToFit(box: HTMLElement): void {
  // Elsewhere the box grows with its text, and a move need not measure it.
  if (!document.documentElement.classList.contains("cramped")) return box.removeAttribute("tabindex");
  const fits = STEPS.some((step) => {
    box.style.setProperty("--shrink", String(step));
    return box.firstElementChild!.clientHeight <= box.clientHeight;
  });
  // The keyboard scrolls only what has the focus.
  if (fits) box.removeAttribute("tabindex");
  else box.tabIndex = 0;
}

/** Keeps the text of a box as large as fits in it. What does not fit at the smallest size scrolls. */
export function useShrinkToFit(): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    const onResize = new ResizeObserver(() => shrinkToFit(element));
    const onNewText = new MutationObserver(() => {
      shrinkToFit(element);
      if (element.hasAttribute("tabindex")) element.scrollTop = 0;
    });
    onResize.observe(element);
    onNewText.observe(element, { subtree: true, childList: true, characterData: true });
    return () => [onResize, onNewText].forEach((observer) => observer.disconnect());
  }, []);
  return box;
}
