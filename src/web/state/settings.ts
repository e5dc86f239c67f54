import { computed, signal } from "@preact/signals";
import type { Language } from "../../cards/notation/names.ts";
import { DEFAULT_SETTINGS, LANGUAGES, type Settings, SettingsSchema } from "../../play/storage/settings.ts";
import { onOutsideChange, read, write } from "../storage/local.ts";

const load = (): Settings => read("settings", SettingsSchema) ?? DEFAULT_SETTINGS;

export const settings = signal(load());
onOutsideChange(() => (settings.value = load()));

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...load(), ...changes };
  write("settings", settings.peek());
}

const asLanguage = (tag: string | null): Language | undefined =>
  LANGUAGES.find((known) => known === tag?.toLowerCase().split("-")[0]);

/** A link's `lang` holds for this page only: it changes no setting. */
export const linkLanguage = signal(asLanguage(new URLSearchParams(location.search).get("lang")));

export const language = computed(
  () =>
    linkLanguage.value ??
    settings.value.language ??
    navigator.languages.map(asLanguage).find(Boolean) ??
    "en",
);

export function chooseLanguage(chosen: Language): void {
  changeSettings({ language: chosen });
  linkLanguage.value = undefined;
}

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const isSoundOn = (): boolean => settings.value.sound ?? !prefersStillness();
