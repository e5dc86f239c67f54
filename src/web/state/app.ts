import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { localDay } from "../../engine/daily.ts";
import { begin } from "../../engine/session.ts";
import { numberedSetup } from "../../engine/setup.ts";
import type { Clock } from "../../kit/clock.ts";
import type { Autoplay, Table } from "../../kit/table.ts";
import { createAutoplay } from "./autoplay.ts";
import { createDealer } from "./dealer.ts";
import type { Dependencies } from "./dependencies.ts";
import { createDialogs, type Dialogs, prepared } from "./dialogs.ts";
import { createGroups, type Groups } from "./groups.ts";
import { createI18n, type I18nState } from "./i18n.ts";
import { createInput, type Input } from "./input.ts";
import { createNavigation, type Navigation } from "./navigation.ts";
import { createNotices, type Notices } from "./notices.ts";
import { createOverlay, type Overlay } from "./overlay.ts";
import { createPlay, type Play } from "./play.ts";
import { createSelection, type Selection } from "./selection.ts";
import { createSettings, type SettingsState } from "./settings.ts";
import { createShown, createViewer, type LoadViewing, type Shown, type ViewerState } from "./viewer.ts";
import { createViews, type ViewLoaders, type Views } from "./views.ts";

/** All the state of the page, in named parts. It needs no browser. */
export interface AppState extends Dependencies, SettingsState {
  readonly i18n: I18nState;
  readonly notices: Notices;
  readonly dialogs: Dialogs<AppState>;
  readonly selection: Selection;
  readonly play: Play;
  readonly views: Views;
  readonly viewer: ViewerState;
  readonly shown: Shown;
  readonly autoplay: Autoplay;
  readonly navigation: Navigation;
  readonly input: Input;
  readonly overlay: Overlay;
  readonly groups: Groups;
  /** The part of all this that a game's view gets. */
  readonly table: Table;

  readonly isUpright: Signal<boolean>;
  /** The layout being typed, if any. It outlives its dialog, so that a stray tap does not lose forty cards. */
  readonly draft: Signal<string | null>;
  /** The date on the player's calendar, also in a tab that stays open over midnight. */
  readonly today: ReadonlySignal<string>;
  setVisible(visible: boolean): void;
}

/** For the parts of the page that load on demand. */
export interface Loaders extends ViewLoaders {
  readonly viewing: LoadViewing;
}

const CALENDAR_CHECK = 10_000;

function watchCalendar(clock: Clock, today: Signal<string>): void {
  today.value = localDay(clock.now());
  clock.after(CALENDAR_CHECK, () => watchCalendar(clock, today));
}

/** Makes the page's state, and opens the game that the address asks for. Rejects if none can be loaded. */
export async function createApp(dependencies: Dependencies, loaders: Loaders): Promise<AppState> {
  const { games, store, clock, query } = dependencies;
  const stored = createSettings(store);
  const i18n = await createI18n(dependencies, stored);
  const notices = createNotices(dependencies, i18n);
  const dialogs = createDialogs((): AppState => app, notices.report);
  const selection = createSelection();
  const play = createPlay(dependencies, stored, { selection, dialogs }, begin(numberedSetup(games[0], 1)));
  const views = createViews(games, loaders, { play, selection, dialogs }, () => table);
  const viewer = createViewer(loaders.viewing, { play, views }, () => table);
  const shown = createShown({ play, views, viewer });
  const autoplay = createAutoplay(dependencies, { play, dialogs });
  const dealer = createDealer(dependencies, stored, { views, selection, i18n }, () => table);
  const navigation = createNavigation(dependencies, stored, { play, views, dealer, notices });
  const input = createInput(stored, { play, shown, viewer, selection, i18n });
  const overlay = createOverlay(stored, { shown, selection });
  const isUpright = signal(false);
  const today = signal("");

  const table: Table = {
    ...dependencies,
    ...stored,
    ...play,
    isUpright,
    tip: overlay.tip,
    say: selection.say,
    selection,
    autoplay,
    navigation,
    dialogs: {
      open: (load) => dialogs.open(async () => ({ default: (await prepared(load(), table)).default })),
      close: dialogs.close,
    },
    viewer,
    i18n,
    report: notices.report,
  };

  const app: AppState = {
    ...dependencies,
    ...stored,
    i18n,
    notices,
    dialogs,
    selection,
    play,
    views,
    viewer,
    shown,
    autoplay,
    navigation,
    input,
    overlay,
    groups: createGroups(dependencies, play, today),
    table,
    isUpright,
    draft: signal(null),
    today,
    setVisible(visible) {
      today.value = localDay(clock.now());
      play.setVisible(visible);
    },
  };

  watchCalendar(clock, today);
  if (!(await navigation.openAddress(query))) throw new Error("No game loaded.");
  return app;
}
