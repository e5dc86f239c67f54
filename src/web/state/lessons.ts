import { computed, effect } from "@preact/signals";
import { selected } from "./attention.ts";
import { changeSettings, settings } from "./settings.ts";
import { board, session, setup } from "./table.ts";

export type Lesson = "take" | "place" | "chain" | "king" | "enigma" | "aces" | "gap";

function lessonOfTheMoment(): Lesson | null {
  const { task, tray } = board.value;
  const { moves, tryId } = session.value;
  if (task === "place-aces") return moves.length === 0 && !selected.value ? "aces" : null;
  if (task === "fill-gap") return tryId === null ? "gap" : null;
  if (task !== "play") return null;
  if (selected.value) return moves.length === 0 ? "place" : null;
  if (moves.length === 0) return setup.value.game === "enigma" ? "enigma" : "take";
  if (tray.some(({ look }) => look === "spent") && moves.length > 1) return "king";
  return moves.length === 1 ? "chain" : null;
}

/** The first game teaches itself: each lesson stands in for the prompt once, and never comes back. */
export const lesson = computed(() => {
  const due = lessonOfTheMoment();
  return due && !settings.value.lessonsSeen.includes(due) ? due : null;
});

export function startTeaching(): void {
  let shown: Lesson | null = null;
  effect(() => {
    const passed = shown;
    shown = lesson.value;
    if (passed && passed !== shown)
      changeSettings({ lessonsSeen: [...new Set([...settings.peek().lessonsSeen, passed])] });
  });
}
