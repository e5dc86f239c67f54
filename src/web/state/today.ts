import { signal } from "@preact/signals";
import { localDay } from "../../play/daily.ts";

/** The date on the player's calendar, also in a tab that stays open over midnight. */
export const today = signal(localDay(new Date()));

function refresh(): void {
  today.value = localDay(new Date());
}

setInterval(refresh, 10_000);
document.addEventListener("visibilitychange", refresh);
