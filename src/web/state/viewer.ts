import { batch, computed, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Table } from "../../kit/table.ts";
import type { GameView } from "../../kit/view.ts";
import type { Recording, Replay, Study } from "../../kit/viewer.ts";
import type { Play } from "./play.ts";
import type { Views } from "./views.ts";

/** A recording on the table, and what takes the place of the game's own view and controls meanwhile. */
export interface Viewing {
  readonly replay: Replay;
  readonly view: GameView;
  /** Without one, the cards cannot be moved. */
  readonly study?: Study;
  readonly Header: FunctionComponent;
  readonly Actions: FunctionComponent;
}

/** Loads the viewer's code and texts. */
export type LoadViewing = (table: Table, gameView: GameView, recording: Recording) => Promise<Viewing>;

export type ViewerState = ReturnType<typeof createViewer>;

export function createViewer(
  load: LoadViewing,
  { play, views }: { play: Play; views: Views },
  table: () => Table,
) {
  const current = signal<Viewing | null>(null);
  let opening = new AbortController();

  function show(viewing: Viewing | null): void {
    batch(() => {
      current.peek()?.replay.end();
      table().selection.clear();
      current.value = viewing;
    });
  }

  function close(): void {
    opening.abort();
    if (current.peek()) show(null);
  }

  play.state.subscribe(close);
  current.subscribe((viewing) => play.setPaused(viewing !== null));

  return {
    current,
    close,
    async open(recording: Recording): Promise<boolean> {
      opening.abort();
      const { signal } = (opening = new AbortController());
      const viewing = await load(table(), views.current.peek(), recording).catch(table().report);
      if (!viewing || signal.aborted) return false;
      table().autoplay.stop();
      show(viewing);
      viewing.replay.setPlaying(!!recording.plays);
      return true;
    },
  };
}

export type Shown = ReturnType<typeof createShown>;

/** The position on screen: the viewer's while that is open, and otherwise that of the player's game. */
export function createShown({ play, views, viewer }: { play: Play; views: Views; viewer: ViewerState }) {
  const state = computed(() => (viewer.current.value?.replay ?? play).state.value);
  return {
    state,
    board: computed(() => {
      if (!viewer.current.value) return views.current.value.board?.() ?? play.board.value;
      return play.game.value.board(state.value);
    }),
    choices: computed(() => {
      if (!viewer.current.value) return views.current.value.choices?.() ?? play.choices.value;
      return viewer.current.value.study ? play.game.value.choices(state.value) : [];
    }),
    view: computed(() => viewer.current.value?.view ?? views.current.value),
    makeMove: (move: unknown): void => (viewer.current.peek()?.replay.makeMove ?? play.makeMoves)(move),
  };
}
