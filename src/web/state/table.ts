import { batch, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { localDay } from "../../engine/daily.ts";
import type { Choice, Game, Options } from "../../engine/game.ts";
import { LinkError } from "../../engine/link.ts";
import { begin, type Session } from "../../engine/session.ts";
import { numberedSetup, type Setup } from "../../engine/setup.ts";
import { type Attention, createAttention } from "./attention.ts";
import { type Autoplay, createAutoplay } from "./autoplay.ts";
import { createInput, type Input } from "./input.ts";
import { createOpening, type Opening } from "./navigation.ts";
import { createOverlay, type Overlay } from "./overlay.ts";
import { createPlay, type Play } from "./play.ts";
import { createPreferences, type Preferences } from "./preferences.ts";
import type { Surroundings } from "./dependencies.ts";
import type { About, GameView, Scope } from "../../kit/view.ts";

/** All the state of the page. A game's view knows the types of its own states, moves and options. */
export interface Table<State = unknown, Move = unknown, Own extends Options = Options>
  extends Surroundings, Preferences, Attention, Play, Opening, Input, Overlay {
  readonly session: Play["session"] & { readonly value: Session<State, Move, Own> };
  readonly setup: ReadonlySignal<Setup<Own>>;
  readonly state: ReadonlySignal<State>;
  readonly choices: ReadonlySignal<Choice<Move>[]>;
  makeMoves(...moves: readonly Move[]): void;
  changeRules(changes: Partial<Own> | Partial<Options>): void;

  readonly view: ReadonlySignal<GameView>;
  readonly autoplay: Autoplay;
  /** The date on the player's calendar, also in a tab that stays open over midnight. */
  readonly today: ReadonlySignal<string>;
  /** A dialog that is about one `position` goes as soon as the table leaves that, by whatever hand or tab. */
  openDialog(load: () => Promise<Lazy<FunctionComponent>>, position?: State): Promise<void>;
  closeDialog(): void;
  /** Tells the player that something did not load. */
  report(error: unknown): void;
  loadAbouts(): Promise<unknown>;
  /** Once `loadAbouts` is done. */
  aboutOf(game: Game): About;
}

/** A module that loads on demand. `prepare` fetches what its default export needs, such as its texts. */
export interface Lazy<T> {
  readonly default: T;
  prepare?(table: Table): Promise<unknown>;
}

export interface ViewModule extends Lazy<(table: Table, scope: Scope) => GameView> {
  /** Chooses a deal of no level. Null leaves it to chance. */
  anyDeal?(table: Table, game: Game, options: Options): Promise<Setup | null>;
}

export type AboutModule = Lazy<(table: Table, game: Game) => About>;

export interface Views {
  viewOf(game: Game): Promise<ViewModule>;
  aboutOf(game: Game): Promise<AboutModule>;
}

const CALENDAR_CHECK = 10_000;

/** A deal that takes longer than this to find says so. */
const SILENT_WAIT = 500;

export const NO_VIEW: GameView = {
  guidance: () => "",
  refusal: () => "",
  trayName: () => "",
  trayPlaceName: () => "",
};

/** Makes the page's state, and opens the table that the address asks for. Rejects if none can be loaded. */
export async function createTable(surroundings: Surroundings, views: Views): Promise<Table> {
  const { games, store, clock, solver, query, languages } = surroundings;
  const preferences = await createPreferences(store, query, languages);
  const attention = createAttention();
  const play = createPlay(surroundings, attention, preferences, begin(numberedSetup(games[0], 1)));
  const { texts } = preferences;

  const view = signal(NO_VIEW);
  const viewModules = new Map<Game, ViewModule>();
  const aboutModules = new Map<Game, AboutModule>();
  let endings: (() => void)[] = [];
  const scope: Scope = {
    effect: (run) => void endings.push(effect(run)),
    passing(initial) {
      const value = attention.passing(initial);
      endings.push(value.forget);
      return value;
    },
  };

  async function load<Module extends Lazy<unknown>>(loading: Promise<Module>): Promise<Module> {
    const module = await loading;
    await module.prepare?.(table);
    return module;
  }

  async function prepare(game: Game): Promise<ViewModule> {
    if (!viewModules.has(game)) viewModules.set(game, await load(views.viewOf(game)));
    return viewModules.get(game)!;
  }

  /** A view never sees the state of another game: it ends before that is laid. */
  function lay(next: Session): void {
    if (view.peek() !== NO_VIEW && next.setup.game === play.game.peek()) return play.lay(next);
    for (const end of endings) end();
    endings = [];
    batch(() => {
      autoplay.stop();
      play.lay(next);
      view.value = viewModules.get(next.setup.game)!.default(table, scope);
    });
  }

  async function reportLink(error: LinkError): Promise<void> {
    const { ERROR_TEXTS, wordLinkError } = await import("../texts/errors.ts");
    await preferences.loadTexts(ERROR_TEXTS);
    attention.notifyOnce({
      topic: "link",
      wording: () => wordLinkError(preferences.textsOf(ERROR_TEXTS), error),
    });
  }

  async function report(error: unknown): Promise<void> {
    if (error instanceof LinkError) return reportLink(error).catch(report);
    console.error(error);
    attention.retract("loading");
    attention.notifyOnce({ topic: "loading", wording: () => texts.value.notices.loading });
  }

  const today = signal(localDay(clock.now()));
  function watchCalendar(): void {
    today.value = localDay(clock.now());
    clock.after(CALENDAR_CHECK, watchCalendar);
  }

  const autoplay = createAutoplay(surroundings, attention, play);

  async function anyDeal(game: Game, options: Options): Promise<Setup | null> {
    const wording = (): string => texts.value.notices.dealing;
    const cancel = clock.after(SILENT_WAIT, () => attention.say(wording));
    try {
      return (await (await prepare(game)).anyDeal?.(table, game, options)) ?? null;
    } finally {
      cancel();
      if (attention.message.peek()?.wording === wording) attention.message.value = null;
    }
  }

  let dialogRequests = 0;
  let dialogPosition: unknown;

  function closeDialog(): void {
    dialogRequests++;
    dialogPosition = undefined;
    attention.dialog.value = null;
  }

  play.state.subscribe((state) => dialogPosition && dialogPosition !== state && closeDialog());

  const table: Table = {
    ...surroundings,
    ...preferences,
    ...attention,
    ...play,
    ...createOpening(surroundings, preferences, play, { prepare, lay, anyDeal, report }),
    ...createInput(attention, preferences, play, view),
    ...createOverlay(attention, preferences, play, view),
    view,
    autoplay,
    today,
    report,
    setVisible(visible) {
      today.value = localDay(clock.now());
      play.setVisible(visible);
    },
    async openDialog(loadDialog, position) {
      dialogPosition = position;
      const request = ++dialogRequests;
      const asker = view.peek();
      const module = await load(loadDialog()).catch(report);
      if (module && request === dialogRequests && view.peek() === asker)
        attention.dialog.value = module.default;
    },
    closeDialog,
    loadAbouts: () =>
      Promise.all(games.map(async (game) => aboutModules.set(game, await load(views.aboutOf(game))))),
    aboutOf: (game) => aboutModules.get(game)!.default(table, game),
  };

  store.onFault((fault) => attention.notifyOnce({ topic: fault, wording: () => texts.value.notices[fault] }));
  solver.onHealth((isWell) =>
    isWell
      ? attention.retract("solver")
      : attention.notifyOnce({ topic: "solver", wording: () => texts.value.notices.solver }),
  );
  watchCalendar();
  if (!(await table.openAddress(query))) throw new Error("No table loaded.");
  return table;
}
