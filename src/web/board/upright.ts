import { effect, signal } from "@preact/signals";
import { hasSigns } from "../../engine/board.ts";
import type { AppState } from "../state/app.ts";

/** On an upright phone, rows that begin with a card are too long to lie across it, so they stand as columns. */
export function standRowsOnPhones({ isUpright, play, settings }: AppState): void {
  const phone = matchMedia("(orientation: portrait) and (max-width: 600px)");
  const isPhone = signal(phone.matches);
  phone.addEventListener("change", () => (isPhone.value = phone.matches));
  effect(() => {
    isUpright.value = isPhone.value && !settings.value.keepRows && !hasSigns(play.board.value);
  });
}
