import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";

/** Ends a sentence that can be tapped. The space ties it to the last word, so that it never has a line to itself. */
export const Chevron = (): JSX.Element => (
  <span class="chevron" aria-hidden="true">
    {"\u00a0"}
    <ChevronRight />
  </span>
);
