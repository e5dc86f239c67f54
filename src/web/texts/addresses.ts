import type { Language } from "../../cards/language.ts";
import type { Game } from "../../engine/game.ts";

// Of what there is to read, from the site's root. Links depend on them.

const RULES = { it: "it/regole/", en: "en/rules/" };
const ODDS = { it: "it/probabilita/", en: "en/odds/" };

export const rulesAddress = ({ id }: Game, language: Language): string => `${RULES[language]}${id}/`;
export const oddsAddress = (language: Language): string => ODDS[language];

export const LICENCES = "licences.md";
