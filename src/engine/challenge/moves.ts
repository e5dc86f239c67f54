import { arrangementsOf } from "../../cards/suits.ts";
import type { Game } from "../game.ts";
import { redealsOf } from "../session.ts";
import { type Setup, withOptions } from "../setup.ts";
import { COUNT_RADIX, countDigits, damaged, type Digit, type DigitReader } from "./digits.ts";
import type { PlayerResult } from "./group.ts";
import type { Performance } from "./performance.ts";

// A game in a link: its set suits, then each move as its place among the possible ones.

export const MOST_MOVES = 1000;

type Played = NonNullable<PlayerResult["played"]>;

/** What the moves alone tell of a game. It is `helped` if one of them is beyond the rules. */
type Proven = Pick<Performance, "won" | "score" | "redeals" | "helped">;

/** The same text for the same value, in whatever order its fields were written. */
export function keyOf(value: unknown): string {
  if (typeof value !== "object" || !value) return String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}=${keyOf(field)}`);
  return `(${fields.sort().join()})`;
}

/** Sorted, so that the order of `legalMoves` does not matter. */
function possibleMoves(game: Game, state: unknown): [key: string, move: unknown][] {
  const moves = [...game.legalMoves(state), ...(game.grantedMoves?.(state) ?? [])];
  return moves.map((move): [string, unknown] => [keyOf(move), move]).sort(([a], [b]) => (a < b ? -1 : 1));
}

const suitChoices = ({ deck }: Game) => [null, ...arrangementsOf(deck)];

export function playedDigits(deal: Setup, { suits, moves }: Played): Digit[] {
  const { game, layout, options } = withOptions(deal, { suits });
  const choices = suitChoices(game);
  let state = game.start(layout, options);
  const digits = moves.map((move): Digit => {
    const keys = possibleMoves(game, state).map(([key]) => key);
    state = game.play(state, move);
    return [keys.indexOf(keyOf(move)), keys.length];
  });
  return [[choices.indexOf(suits), choices.length], ...countDigits(moves.length), ...digits];
}

export function readPlayed(reader: DigitReader, deal: Setup): Played {
  const { game, layout, options } = withOptions(deal, { suits: reader.oneOf(suitChoices(deal.game)) });
  let state = game.start(layout, options);
  const moves = Array.from({ length: reader.count(COUNT_RADIX, MOST_MOVES) }, () => {
    const [, move] = reader.oneOf(possibleMoves(game, state));
    state = game.play(state, move);
    return move;
  });
  if (game.outcome(state) === "playing") throw damaged();
  return { suits: options.suits, moves };
}

/** Replays a game by the rules. Null unless it comes to an end. Throws on an illegal move. */
export function provenBy(deal: Setup, { suits, moves }: Played): Proven | null {
  const setup = withOptions(deal, { suits });
  const { game, layout, options } = setup;
  let helped = false;
  const end = moves.reduce(
    (state, move) => {
      helped ||= !!game.grantedMoves?.(state).some((granted) => keyOf(granted) === keyOf(move));
      return game.play(state, move);
    },
    game.start(layout, options),
  );
  if (game.outcome(end) === "playing") return null;
  const redeals = redealsOf({ setup, moves }).length;
  return { won: game.outcome(end) === "won", score: game.score(end), redeals, helped };
}

/** Whether these moves are a game with these figures. */
export function bearsOut(deal: Setup, played: Played, { won, score, redeals, helped }: Performance): boolean {
  const proven = provenBy(deal, played);
  return (
    proven?.won === won && proven.score === score && proven.redeals === redeals && (helped || !proven.helped)
  );
}
