import type { Game } from "../game.ts";
import type { GameId } from "../setup.ts";
import { enigma } from "./enigma.ts";
import { gaps } from "./gaps.ts";
import { rimpiattino } from "./rimpiattino.ts";

export const GAMES: Readonly<Record<GameId, Game>> = { rimpiattino, enigma, lacune: gaps, buchi: gaps };
