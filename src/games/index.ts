import type { Game } from "../engine/game.ts";
import { buchi, lacune, montana } from "./gaps/game.ts";
import { enigma } from "./rimpiattino/enigma/game.ts";
import { rimpiattino } from "./rimpiattino/game.ts";

/** The one list of games, for the page, the command and the library. A first visit opens the first. */
export const GAMES: readonly Game[] = [rimpiattino, enigma, lacune, buchi, montana];
