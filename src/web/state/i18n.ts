import { batch, computed, effect, signal } from "@preact/signals";
import { type Language, LANGUAGES } from "../../cards/language.ts";
import { type Bundle, TEXTS } from "../../kit/texts/index.ts";
import type { Dependencies } from "./dependencies.ts";
import type { SettingsState } from "./settings.ts";

export type I18nState = Awaited<ReturnType<typeof createI18n>>;

const asLanguage = (tag: string | null): Language | undefined =>
  LANGUAGES.find((known) => known === tag?.toLowerCase().split("-")[0]);

/** The texts in the language of the link, the settings or the browser. Only that language is loaded. */
export async function createI18n(
  { query, languages: browserLanguages }: Dependencies,
  { settings, changeSettings }: SettingsState,
) {
  /** A link's `lang` holds for this page only: it changes no setting. */
  const linkLanguage = signal(asLanguage(new URLSearchParams(query).get("lang")));
  const wanted = computed(
    () =>
      linkLanguage.value ?? settings.value.language ?? browserLanguages.map(asLanguage).find(Boolean) ?? "en",
  );
  /** Follows `wanted` once all the texts in use have arrived in it. */
  const language = signal(wanted.value);
  const loaded = new Map<Bundle<unknown>, Partial<Record<Language, unknown>>>();

  async function fetchTexts(bundle: Bundle<unknown>, into: Language): Promise<void> {
    const [, load] = Object.entries(bundle).find(([path]) => path.endsWith(`.${into}.ts`))!;
    const texts = await load();
    loaded.set(bundle, { ...loaded.get(bundle), [into]: texts });
  }

  async function loadBundle(bundle: Bundle<unknown>): Promise<void> {
    while (!loaded.get(bundle)?.[language.peek()]) await fetchTexts(bundle, language.peek());
  }

  async function translate(into: Language): Promise<void> {
    const missing = () => [...loaded].find(([, texts]) => !texts[into]);
    for (let next; (next = missing());) await fetchTexts(next[0], into);
    if (wanted.peek() === into) language.value = into;
  }

  const textsOf = <T>(bundle: Bundle<T>): T => loaded.get(bundle)![language.value] as T;

  await loadBundle(TEXTS);
  // Without the network the page stays in the language that it has.
  effect(() => void translate(wanted.value).catch(() => {}));

  return {
    wantedLanguage: wanted,
    language,
    chooseLanguage: (chosen: Language): void =>
      batch(() => {
        changeSettings({ language: chosen });
        linkLanguage.value = undefined;
      }),
    loadTexts: (...bundles: readonly Bundle<unknown>[]): Promise<unknown> =>
      Promise.all(bundles.map(loadBundle)),
    textsOf,
    texts: computed(() => textsOf(TEXTS)),
  };
}
