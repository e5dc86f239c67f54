import { computed } from "@preact/signals";
import type { Setup } from "../../play/setup.ts";
import { language } from "../state/settings.ts";
import { dialogs as enDialogs } from "./en/dialogs.ts";
import { pages as enPages } from "./en/pages.ts";
import { table as enTable } from "./en/table.ts";
import { dialogs as itDialogs } from "./it/dialogs.ts";
import { pages as itPages } from "./it/pages.ts";
import { table as itTable } from "./it/table.ts";

const it = { ...itTable, ...itDialogs, ...itPages };
const en: Texts = { ...enTable, ...enDialogs, ...enPages };

/** The Italian texts give the shape, and the type checker holds the English to it. */
export type Texts = typeof it;

/** A message that is worded when it is shown, so that it follows a change of language. */
export type Wording = (t: Texts) => string;

export const texts = computed(() => (language.value === "it" ? it : en));

export const formatNumber = (value: number): string => value.toLocaleString(language.value);

export const formatPercent = (share: number, digits = 1): string =>
  share.toLocaleString(language.value, { style: "percent", minimumFractionDigits: digits });

const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString(texts.value.locale, { dateStyle: "long", timeZone: "UTC" });

export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const dealName = ({ deal, day }: Setup): string =>
  day ? formatDay(day) : deal ? texts.value.dealNumber(deal) : texts.value.typedDeal;
