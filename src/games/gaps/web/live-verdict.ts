import { computed, type Signal, signal } from "@preact/signals";
import type { Scope } from "../../../kit/view.ts";
import type { GapsState } from "../rules.ts";
import { type Adviser, judge, type Judgement } from "./adviser.ts";
import { ideaOf } from "./endgames/progress.ts";
import type { GapsTable } from "./table.ts";

/** The last verdict stays for this many milliseconds after a move. Most answers come sooner, so nothing flickers. */
const CLEAR_DELAY = 250;

/** The search waits this long, so that a slow phone paints the move first. */
const SEARCH_DELAY = 100;

export interface ShownVerdict {
  readonly finding: Judgement;
  /** The position that was judged. For a moment after a move it is not the one on screen. */
  readonly position: GapsState;
}

/** The verdict on screen. A move clears it or, where the live verdict is on, renews it. */
export function createLiveVerdict(
  table: GapsTable,
  scope: Scope,
  adviser: Adviser,
): Signal<ShownVerdict | null> {
  const { state, outcome, settings, clock } = table;
  // The teaching endgames point out a mistake at once, and that does not count as help.
  // Any other verdict does, so none is given that the player cannot see.
  const isLive = computed(() =>
    ideaOf(table)
      ? outcome.value !== "won"
      : !!settings.value.verdict && outcome.value === "playing" && table.isInSight.value,
  );
  const shown = signal<ShownVerdict | null>(null);

  scope.effect(() => {
    const position = state.value;
    if (!isLive.value) return void (shown.value = null);
    const request = new AbortController();
    const cancelClearing = clock.after(CLEAR_DELAY, () => (shown.value = null));
    const cancelSearch = clock.after(SEARCH_DELAY, () => {
      // What the player has asked meanwhile comes first.
      if (!adviser.isBusy()) void adviser.ask(judge, show, request.signal);
    });

    function show(finding: Judgement | null): void {
      if (!finding) return;
      cancelClearing();
      if (!ideaOf(table)) table.markHelped();
      shown.value = { finding, position };
    }

    return () => {
      request.abort();
      cancelClearing();
      cancelSearch();
    };
  });

  return shown;
}
