import type { Game } from "../engine/game.ts";
import type { GameId } from "../engine/setup.ts";
import { enigma } from "./rimpiattino/enigma.ts";
import { gaps } from "./gaps/game.ts";
import { rimpiattino } from "./rimpiattino/game.ts";

export const GAMES: Readonly<Record<GameId, Game>> = { rimpiattino, enigma, lacune: gaps, buchi: gaps };
