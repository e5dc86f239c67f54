import { batch, computed, effect, signal } from "@preact/signals";
import { pastOf } from "../../engine/history.ts";
import { dealOf, newEventsOf, newTryId } from "../../engine/record.ts";
import { answerWrongly, play, resume, rewind, type Session, stateOf } from "../../engine/session.ts";
import { stageKey, usualSuits } from "../../engine/settings.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Dialogs } from "./dialogs.ts";
import type { Selection } from "./selection.ts";
import type { SettingsState } from "./settings.ts";
import { createStopwatch } from "./stopwatch.ts";

export type Play = ReturnType<typeof createPlay>;

/** The game on the table: each step is stored as it is shown. `first` is shown only until another is laid. */
export function createPlay(
  { store, clock, random }: Dependencies,
  { settings, addToSetting }: SettingsState,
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
  const isInSight = computed(() => isVisible.value && !isPaused.value && !dialogs.current.value);
  const stopwatch = createStopwatch(clock);

  effect(() => {
    const isUnderWay = outcome.value === "playing" && (session.value.begun || game.value.genre === "puzzle");
    stopwatch.run(isUnderWay && isInSight.value);
  });

  function show(next: Session): void {
    batch(() => {
      if (stateOf(next) !== state.peek()) selection.clear();
      session.value = next;
    });
  }

  const withPast = (step: Session): Session => ({ ...step, ...pastOf(store.loadHistory(step.setup)) });
  const freshTryId = (): string => newTryId(clock.now(), random());

  /** Stores a game as the last one played, and tells the history what is new in it. */
  function keep(step: Session): Session {
    const usual = usualSuits(step.setup.game, settings.peek());
    store.addToHistory(newEventsOf(withPast(step), clock.now(), usual));
    const kept = withPast({ ...step, storedSeq: store.nextOrder() });
    store.markLastPlayed(kept.setup);
    store.storeSave(kept);
    return kept;
  }

  /** Stores and shows the next step of the game on the table. */
  function advance(step: Session): void {
    const hasMoved = step.begun && stateOf(step) !== state.peek();
    const { game, stage } = step.setup;
    if (stage && step.result === "won" && hasMoved) addToSetting("stagesWon", stageKey(game, stage));
    show(
      keep({
        ...step,
        elapsed: step.elapsed + stopwatch.take(),
        ...(hasMoved && { playedSeq: store.nextOrder(), playedAt: clock.now() }),
      }),
    );
  }

  /** The game on the table, with its clock brought up to date. */
  function settledSession(): Session {
    if (stopwatch.read() > 0 && session.peek() !== first) advance(session.peek());
    return session.peek();
  }

  store.onOutsideChange(() => {
    const stored = store.loadSave(setup.peek());
    const hasChanged = stored && stored.storedSeq !== session.peek().storedSeq;
    if (hasChanged) stopwatch.take();
    show(withPast(hasChanged ? resume(stored) : session.peek()));
  });

  return {
    session,
    setup,
    game,
    state,
    outcome,
    isInSight,
    board: computed(() => game.value.board(state.value)),
    choices: computed(() => game.value.choices(state.value)),

    settledSession,
    keep,
    /** Puts another game on the table. Settle the one that is there first. */
    lay(other: Session): void {
      stopwatch.take();
      stopwatch.noteInput();
      show(keep(other));
    },
    makeMoves(...moves: readonly unknown[]): void {
      const id = freshTryId();
      advance(moves.reduce<Session>((current, move) => play(current, move, id), session.peek()));
    },
    goBackTo: (count: number): void => advance(rewind(session.peek(), count)),
    remember(memo: Session["memo"]): void {
      session.value = { ...session.peek(), memo };
    },
    noteDiscovery(memo: Session["memo"]): void {
      // With the suits set there is no puzzle to come back to.
      advance({
        ...session.peek(),
        memo,
        ...(!setup.peek().options.suits && { begun: true, previous: null }),
      });
    },
    countWrongAnswer(): void {
      const [lost, after] = answerWrongly(settledSession(), freshTryId());
      keep(lost);
      advance({ ...after, playedSeq: store.nextOrder(), playedAt: clock.now() });
    },
    markHelped(): void {
      if (session.peek().helped) return;
      store.addToHistory([{ kind: "helped", ...dealOf(setup.peek()) }]);
      advance(session.peek());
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
