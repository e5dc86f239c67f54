/** Each in its own words. */
export const LANGUAGE_NAMES = { it: "Italiano", en: "English" };
