import { batch, computed, effect, signal } from "@preact/signals";
import { type Language, LANGUAGES } from "../../cards/language.ts";
import { type Settings } from "../../engine/settings.ts";
import type { Store } from "../../engine/store.ts";
import { type Bundle, TEXTS } from "../../kit/texts/index.ts";

export type Preferences = Awaited<ReturnType<typeof createPreferences>>;

const asLanguage = (tag: string | null): Language | undefined =>
  LANGUAGES.find((known) => known === tag?.toLowerCase().split("-")[0]);

/** The settings, and the texts in the language that they choose. Only that language is loaded. */
export async function createPreferences(store: Store, query: string, browserLanguages: readonly string[]) {
  const settings = signal(store.loadSettings());
  store.onOutsideChange(() => (settings.value = store.loadSettings()));

  function changeSettings(changes: Partial<Settings>): void {
    store.changeSettings(changes);
    settings.value = store.loadSettings();
  }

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

  async function loadTexts(bundle: Bundle<unknown>): Promise<void> {
    while (!loaded.get(bundle)?.[language.peek()]) await fetchTexts(bundle, language.peek());
  }

  async function translate(into: Language): Promise<void> {
    const missing = () => [...loaded].find(([, texts]) => !texts[into]);
    for (let next; (next = missing());) await fetchTexts(next[0], into);
    if (wanted.peek() === into) language.value = into;
  }

  /** Of a bundle that `loadTexts` has loaded. */
  const textsOf = <T>(bundle: Bundle<T>): T => loaded.get(bundle)![language.value] as T;

  await loadTexts(TEXTS);
  // Without the network the page stays in the language that it has.
  effect(() => void translate(wanted.value).catch(() => {}));

  return {
    settings,
    changeSettings,
    addToSetting: (name: "lessonsSeen" | "stagesWon", item: string): void =>
      changeSettings({ [name]: [...new Set([...settings.peek()[name], item])] }),
    linkLanguage,
    wantedLanguage: wanted,
    language,
    chooseLanguage: (chosen: Language): void =>
      batch(() => {
        changeSettings({ language: chosen });
        linkLanguage.value = undefined;
      }),
    loadTexts,
    textsOf,
    texts: computed(() => textsOf(TEXTS)),
  };
}
