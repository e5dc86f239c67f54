import { batch, computed, signal } from "@preact/signals";
import { sameMove } from "../../cards/move.ts";
import type { Table } from "../../kit/table.ts";
import type { Recording, Replay, Variation } from "../../kit/viewer.ts";

/** Milliseconds between two moves that play by themselves. */
const PAUSE = 800;

/** Throws if a move of the recording is illegal. */
export function createReplay({ clock, selection }: Table, { setup, moves, startAt = 0 }: Recording): Replay {
  const { game, layout, options } = setup;
  const states = [game.start(layout, options)];
  for (const move of moves) states.push(game.play(states[states.length - 1], move));
  const recorded: Variation = { moves, states };

  const line = signal(recorded);
  const index = signal(startAt);
  const state = computed(() => line.value.states[index.value]);
  const fork = computed(() => {
    const own = line.value.moves;
    return own === moves
      ? null
      : own.findIndex((move, at) => at === moves.length || !sameMove(move, moves[at]));
  });
  const isPlaying = signal(false);
  let stay = new AbortController();
  let cancelStep = (): void => {};

  function setPlaying(plays: boolean): void {
    cancelStep();
    isPlaying.value = plays && index.peek() < line.peek().moves.length;
    if (isPlaying.peek()) cancelStep = clock.after(PAUSE, () => show(line.peek(), index.peek() + 1, true));
  }

  function show(shown: Variation, at: number, plays = false): void {
    batch(() => {
      stay.abort();
      stay = new AbortController();
      selection.clear();
      line.value = shown;
      index.value = Math.max(0, Math.min(at, shown.moves.length));
      setPlaying(plays);
    });
  }

  function makeMove(move: unknown): void {
    const [known, at] = [line.peek(), index.peek()];
    const isNextOf = (other: Variation): boolean =>
      other.states[at] === state.peek() && at < other.moves.length && sameMove(other.moves[at], move);
    const next = [known, recorded].find(isNextOf) ?? {
      moves: [...known.moves.slice(0, at), move],
      states: [...known.states.slice(0, at + 1), game.play(state.peek(), move)],
    };
    show(next, at + 1);
  }

  return {
    line,
    index,
    state,
    fork,
    isPlaying,
    leaving: () => stay.signal,
    setPlaying,
    goTo: (at) => show(line.peek(), at),
    makeMove,
    backToRecording: () => show(recorded, fork.peek() ?? index.peek()),
    end(): void {
      setPlaying(false);
      stay.abort();
    },
  };
}
