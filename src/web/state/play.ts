import { batch, computed, effect, signal } from "@preact/signals";
import { localDay } from "../../engine/daily.ts";
import { newTryId, recordOf } from "../../engine/record.ts";
import {
  currentTry,
  hasBegun,
  isLeft,
  noteTry,
  outcomeOf,
  play,
  resume,
  rewind,
  type Session,
  stateOf,
} from "../../engine/session.ts";
import { stageKey } from "../../engine/settings.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Dialogs } from "./dialogs.ts";
import type { Selection } from "./selection.ts";
import type { SettingsState } from "./settings.ts";
import { createStopwatch } from "./stopwatch.ts";

export type Play = ReturnType<typeof createPlay>;

/** The game on the table: each step is stored as it is shown. `first` is shown only until another is laid. */
export function createPlay(
  { store, clock, random }: Dependencies,
  { addToSetting }: SettingsState,
  { selection, dialogs }: { selection: Selection; dialogs: Dialogs },
  first: Session,
) {
  const session = signal(first);
  const setup = computed(() => session.value.setup);
  const game = computed(() => setup.value.game);
  const state = computed(() => stateOf(session.value));
  const outcome = computed(() => game.value.outcome(state.value));
  const isVisible = signal(true);
  const isPaused = signal(false);
  const stopwatch = createStopwatch(clock);

  effect(() => {
    const isUnderWay = outcome.value === "playing" && (hasBegun(session.value) || game.value.isTimedFromDeal);
    stopwatch.run(!!isUnderWay && isVisible.value && !isPaused.value && !dialogs.current.value);
  });

  function show(next: Session): void {
    batch(() => {
      if (stateOf(next) !== state.peek()) selection.clear();
      session.value = next;
    });
  }

  function keep(next: Session): void {
    store.storeSave(next);
    store.markLastPlayed(next.setup);
    show(next);
  }

  function noteResult(next: Session, now: number): void {
    const result = outcomeOf(next);
    if (result === "playing" || isLeft(next)) return;
    const record = recordOf(next, result, now);
    if (record) store.storeRecord(record);
    const { game, stage } = next.setup;
    if (stage && result === "won") addToSetting("stagesWon", stageKey(game, stage));
  }

  /** Stores and shows the next step of the game on the table, and its record if this step decides it. */
  function advance(step: Session): void {
    const now = clock.now();
    const hasMoved = hasBegun(step) && stateOf(step) !== state.peek();
    const next = {
      ...step,
      elapsed: step.elapsed + stopwatch.take(),
      updated: now,
      ...(hasMoved && { played: now, begunOn: step.begunOn ?? localDay(now) }),
    };
    // Whatever follows a win, the try has had its result.
    const wasWon = next.tryId === session.peek().tryId && currentTry(session.peek())?.result === "won";
    if (hasMoved && !wasWon) noteResult(next, now);
    keep(next);
  }

  /** The game on the table, with its clock brought up to date. */
  function settledSession(): Session {
    if (stopwatch.read() > 0 && session.peek() !== first) advance(session.peek());
    return session.peek();
  }

  store.onOutsideChange(() => {
    const stored = store.loadSave(setup.peek());
    if (!stored || stored.updated === session.peek().updated) return;
    stopwatch.take();
    show(resume(stored));
  });

  return {
    session,
    setup,
    game,
    state,
    outcome,
    board: computed(() => game.value.board(state.value)),
    choices: computed(() => game.value.choices(state.value)),

    settledSession,
    /** Puts another game on the table. Settle the one that is there first. */
    lay(other: Session): void {
      stopwatch.take();
      stopwatch.noteInput();
      keep({ ...other, updated: clock.now() });
    },
    makeMoves(...moves: readonly unknown[]): void {
      const id = newTryId(clock.now(), random());
      advance(moves.reduce<Session>((current, move) => play(current, move, id), session.peek()));
    },
    goBackTo: (count: number): void => advance(rewind(session.peek(), count)),
    remember(memo: Session["memo"]): void {
      session.value = { ...session.peek(), memo };
    },
    noteDiscovery(memo: Session["memo"]): void {
      const save = session.peek();
      const begun = { begunOn: save.begunOn ?? localDay(clock.now()), previous: null };
      // With the suits set there is no puzzle to come back to.
      advance({ ...save, memo, ...(!save.setup.options.suits && begun) });
    },
    countWrongAnswer: (): void =>
      advance(noteTry({ ...session.peek(), setbacks: session.peek().setbacks + 1 })),
    markHelped(): void {
      if (!session.peek().helped) advance(noteTry({ ...session.peek(), helped: true }));
    },

    elapsed: (): number => session.value.elapsed + stopwatch.read(),
    noteInput: stopwatch.noteInput,
    /** Stops the clock while something else lies on the table. */
    setPaused: (paused: boolean): void => void (isPaused.value = paused),
    setVisible(visible: boolean): void {
      if (visible) stopwatch.noteInput();
      else settledSession();
      isVisible.value = visible;
    },
  };
}
