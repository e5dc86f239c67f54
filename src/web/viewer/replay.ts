import { batch, computed, signal } from "@preact/signals";
import { sameMove } from "../../cards/move.ts";
import type { Table } from "../../kit/table.ts";
import type { Recording, Replay, Variation } from "../../kit/viewer.ts";

/** Milliseconds between two moves that play by themselves. */
const PAUSE = 800;

/** Throws if a move of the recording is illegal. */
export function createReplay({ clock, selection }: Table, { setup, moves, startAt = 0 }: Recording): Replay {
  const { game, layout, options } = setup;

  /** The first `count` moves of a line, then others. */
  function branchOf(line: Variation, count: number, others: readonly unknown[]): Variation {
    const states = line.states.slice(0, count + 1);
    for (const move of others) states.push(game.play(states[states.length - 1], move));
    return { moves: [...line.moves.slice(0, count), ...others], states };
  }

  const recorded = branchOf({ moves: [], states: [game.start(layout, options)] }, 0, moves);
  const line = signal(recorded);
  const index = signal(startAt);
  const state = computed(() => line.value.states[index.value]);
  const fork = computed(() => {
    const own = line.value.moves;
    return own === recorded.moves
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
    show([known, recorded].find(isNextOf) ?? branchOf(known, at, [move]), at + 1);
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
    branch: (at, others) => show(others ? branchOf(recorded, at, others) : recorded, at),
    end(): void {
      setPlaying(false);
      stay.abort();
    },
  };
}
