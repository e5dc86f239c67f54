import { computed, type Signal, signal } from "@preact/signals";
import type { Scope } from "../../../kit/view.ts";
import type { Finding } from "../coach.ts";
import type { GapsState } from "../rules.ts";
import type { Consult } from "./adviser.ts";
import { ideaOf } from "./endgames/progress.ts";
import type { GapsTable } from "./table.ts";

/** Most answers come sooner than this, and then the live verdict does not flicker between two moves. */
const PATIENCE = 250;

/** The move is painted first, with the processor to itself. */
const HEAD_START = 100;

export interface Told {
  readonly finding: Finding;
  /** For a moment after a move, that is still the position before it. */
  readonly about: GapsState;
}

/** What the player has been told of the game, on asking or by the live verdict. */
export function createVerdict(table: GapsTable, scope: Scope, consult: Consult): Signal<Told | null> {
  const { state, outcome, settings, clock } = table;
  // The endgames that teach speak up at once after a mistake. That is their lesson, and no help.
  const isLive = computed(() =>
    ideaOf(table) ? outcome.value !== "won" : !!settings.value.verdict && outcome.value === "playing",
  );
  const told = signal<Told | null>(null);

  scope.effect(() => {
    const about = state.value;
    if (!isLive.value) return void (told.value = null);
    let isWanted = true;
    const endDoubt = clock.after(PATIENCE, () => (told.value = null));
    const endAsking = clock.after(HEAD_START, async () => {
      const finding = await consult((coach, played) => coach.judge(played));
      if (!finding || !isWanted) return;
      endDoubt();
      if (!ideaOf(table)) table.markHelped();
      told.value = { finding, about };
    });
    return () => {
      isWanted = false;
      endDoubt();
      endAsking();
    };
  });

  return told;
}
