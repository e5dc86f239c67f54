import { effect, signal } from "@preact/signals";
import { hasSigns } from "../../engine/board.ts";
import type { Table } from "../state/table.ts";

/** On an upright phone, rows that begin with a card are too long to lie across it, so they stand as columns. */
export function standRowsOnPhones({ isUpright, board, settings }: Table): void {
  const phone = matchMedia("(orientation: portrait) and (max-width: 600px)");
  const isPhone = signal(phone.matches);
  phone.addEventListener("change", () => (isPhone.value = phone.matches));
  effect(() => {
    isUpright.value = isPhone.value && !settings.value.keepRows && !hasSigns(board.value);
  });
}
