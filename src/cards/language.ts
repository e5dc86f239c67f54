/** The one list of languages, each in its own words. A page to read for no language in particular is in the first. */
export const LANGUAGE_NAMES = { it: "Italiano", en: "English" };

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];
