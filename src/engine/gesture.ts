import { type Place, samePlace } from "../cards/place.ts";
import type { Choice, Game, Refusal } from "./game.ts";

/** What a tap, a key or a drop comes to. */
export type Intent =
  { readonly move: unknown } | { readonly select: Place | null } | { readonly refusal: Refusal };

/** The choices that can begin at a place, each with the place that completes it. */
function choicesAt(choices: readonly Choice[], at: Place): { choice: Choice; other: Place }[] {
  return choices.flatMap((choice) => {
    if (samePlace(choice.from, at)) return [{ choice, other: choice.to }];
    return choice.oneTap === "always" && samePlace(choice.to, at) ? [{ choice, other: choice.from }] : [];
  });
}

/** The places that complete a move begun at `from`. */
export const targetsOf = (choices: readonly Choice[], from: Place | null): Place[] =>
  from ? choicesAt(choices, from).map(({ other }) => other) : [];

function moveBetween(choices: readonly Choice[], first: Place, second: Place): unknown {
  return choicesAt(choices, first).find(({ other }) => samePlace(other, second))?.choice.move;
}

export function tap<State>(
  game: Game<State>,
  state: State,
  selected: Place | null,
  at: Place,
  quick: boolean,
): Intent {
  if (selected && samePlace(selected, at)) return { select: null };
  const choices = game.choices(state);
  const move = selected && moveBetween(choices, selected, at);
  if (move) return { move };

  const here = choicesAt(choices, at).map(({ choice }) => choice);
  if (here.length === 0) return { refusal: game.refusal(state, selected, at) };
  const [{ oneTap, move: only }] = here;
  return here.length === 1 && (oneTap === "always" || (oneTap === "quick" && quick))
    ? { move: only }
    : { select: at };
}

export function drop<State>(game: Game<State>, state: State, from: Place, to: Place): Intent {
  const move = moveBetween(game.choices(state), from, to);
  return move ? { move } : { refusal: game.refusal(state, from, to) };
}
