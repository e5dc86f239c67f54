import { dailySetup, latestDay, localDay } from "../../engine/daily.ts";
import type { Game, Options } from "../../engine/game.ts";
import type { Level } from "../../engine/level.ts";
import { readLink } from "../../engine/link.ts";
import { recordOf } from "../../engine/record.ts";
import {
  begin,
  canUndo,
  currentTry,
  hasBegun,
  inherit,
  isLeft,
  isUnfinished,
  leave,
  rejoin,
  replace,
  resume,
  type Save,
  type Session,
} from "../../engine/session.ts";
import { preferredLevel, preferredOptions, stageKey } from "../../engine/settings.ts";
import {
  asDealt,
  dealKey,
  isSameTable,
  numberedSetup,
  rulesKey,
  type Setup,
  stageSetup,
  withLabelsOf,
  withOptions,
} from "../../engine/setup.ts";
import { createDealer } from "./dealer.ts";
import type { Play } from "./play.ts";
import type { Preferences } from "./preferences.ts";
import type { Surroundings } from "./dependencies.ts";

/** What opening a game needs of its view. */
export interface Host {
  /** Loads the game's view, which must be there before one of its games is laid. */
  prepare(game: Game): Promise<unknown>;
  lay(session: Session): void;
  /** A deal of no level, where the view has a way to choose one. */
  anyDeal(game: Game, options: Options): Promise<Setup | null>;
  /** Tells the player that something did not load. */
  report(error: unknown): Promise<void>;
}

export type Opening = ReturnType<typeof createOpening>;

/** The ways in which another game comes to the table. */
export function createOpening(
  surroundings: Surroundings,
  { settings, changeSettings }: Preferences,
  play: Play,
  host: Host,
) {
  const { games, store, clock, random } = surroundings;
  const dealOfLevel = createDealer(surroundings);
  /** Counts the requests, so that a deal that arrives late does not replace a later choice. */
  let requests = 0;

  const savesOfDeal = (setup: Setup): Save[] =>
    store.listSaves(setup.game.id).filter((save) => dealKey(save.setup) === dealKey(setup));

  const labelled = (setup: Setup, relatives: readonly Save[]): Setup =>
    withLabelsOf(
      relatives.map((save) => save.setup),
      setup,
    );

  function lay(next: Session): void {
    requests++;
    const relatives = savesOfDeal(next.setup);
    host.lay(inherit({ ...next, setup: labelled(next.setup, relatives) }, relatives));
  }

  /** Resolves to whether the table was laid: not if a later request, or a move, has overtaken this one. */
  async function whenReady(wanted: Setup | Promise<Setup>, use: (setup: Setup) => void): Promise<boolean> {
    const request = ++requests;
    const position = play.state.peek();
    let setup: Setup;
    try {
      setup = await wanted;
      await host.prepare(setup.game);
    } catch (error) {
      await host.report(error);
      return false;
    }
    if (request !== requests || position !== play.state.peek()) return false;
    use(setup);
    return true;
  }

  /** Once its deal has been played on, here or in another tab, the previous game is no longer there to take back. */
  const previousOf = ({ previous }: Save): Save | null =>
    previous && savesOfDeal(previous.setup).every(({ played }) => played <= previous.updated)
      ? previous
      : null;

  /** A try that was left can be taken up again until the next move, in whatever game. */
  function canRejoin(save: Save): boolean {
    const leftAt = currentTry(save)?.leftAt;
    return !!leftAt && store.listSaves().every(({ played }) => played <= leftAt);
  }

  function withdrawLoss(save: Save): void {
    const loss = recordOf(save, "left", clock.now());
    if (loss) store.withdrawRecord(loss);
  }

  function takeBack(): void {
    const current = play.settledSession();
    const previous = previousOf(current);
    if (!previous) return lay({ ...current, previous });
    if (isUnfinished(previous)) withdrawLoss(previous);
    lay(resume(previous));
  }

  /** Resumes the save of this table, if there is one. Returning to a table just left takes the leaving back. */
  function enter(setup: Setup): void {
    const current = play.settledSession();
    const previous = previousOf(current);
    if (previous && isSameTable(setup, previous.setup) && !isSameTable(setup, current.setup))
      return takeBack();
    let save = store.loadSave(setup);
    if (!save) return lay(begin(setup));
    if (canRejoin(save)) {
      withdrawLoss(save);
      save = rejoin(save);
    }
    lay(resume({ ...save, setup, previous: previousOf(save) }));
  }

  /** A deal's tries are one history: asked for as dealt, it opens on the table that was played last. */
  function enterDeal(asked: Setup): void {
    const relatives = savesOfDeal(asked);
    const setup = asked.options.suits ? asked : asDealt(labelled(asked, relatives));
    const rules = rulesKey(setup.game, setup.options);
    const tables = relatives.filter((save) => rulesKey(setup.game, save.setup.options) === rules);
    const own = tables.find((save) => isSameTable(save.setup, setup));
    const isMeant = !isSameTable(setup, asDealt(setup)) || (own && (own === tables[0] || isUnfinished(own)));
    const [latest] = tables.filter(hasBegun).sort((a, b) => b.played - a.played);
    enter(latest && !isMeant ? withOptions(setup, latest.setup.options) : setup);
  }

  function giveUp(save: Save): void {
    if (currentTry(save)?.result !== null) return;
    const loss = recordOf(save, "left", clock.now());
    if (loss) store.storeRecord(loss);
    store.storeSave(leave(save, clock.now()));
  }

  /** Leaves the try on the table, as a loss that can be taken back, for a fresh one. */
  function leaveFor(setup: Setup): void {
    const old = play.settledSession();
    // The same cards may be in progress under the new options. Then that is the game that only taking back can save.
    const stored = isSameTable(setup, old.setup) ? null : store.loadSave(setup);
    const replaced = stored && currentTry(stored)?.result === null ? stored : old;
    for (const save of new Set([old, replaced])) giveUp(save);
    lay(replace(replaced, setup, clock.now()));
  }

  /** Before the first card move it is the same try, so what has been prepared stays where it is. */
  function changeRules(changes: Partial<Options>): void {
    const current = play.settledSession();
    const setup = withOptions(current.setup, changes);
    if (isSameTable(setup, current.setup)) return;
    if (current.tryId !== null) return leaveFor(setup);
    const stored = store.loadSave(setup);
    if (stored && hasBegun(stored)) return enter(setup);
    lay({ ...begin(setup, current.moves), previous: current.previous });
  }

  async function freshDeal(game: Game, options: Options, level: Level | undefined): Promise<Setup> {
    if (level) return dealOfLevel(game, level, options);
    return withOptions((await host.anyDeal(game, options)) ?? numberedSetup(game, random()), options);
  }

  const preferredDeal = (game: Game): Promise<Setup> =>
    freshDeal(game, preferredOptions(game, settings.peek()), preferredLevel(game, settings.peek()));

  const isNewTo = (game: Game): boolean =>
    !settings.peek().stagesWon.includes(stageKey(game, 1)) &&
    store.listSaves(game.id).every(({ setup }) => setup.stage);

  /** The table of this game that was played last, if there is more to do there, or else a new one. */
  async function tableOf(game: Game, asked?: Options): Promise<Setup> {
    if (game.teachesFirst && !asked?.suits && isNewTo(game)) return (await stageSetup(game, 1))!;
    const level = asked?.suits ? undefined : preferredLevel(game, settings.peek());
    const options = asked ?? preferredOptions(game, settings.peek());
    const isAsAsked = ({ setup }: Save): boolean =>
      rulesKey(game, setup.options) === rulesKey(game, options) &&
      (!options.suits || options.suits === setup.options.suits);
    const listed = store.listSaves(game.id).find((save) => !asked || isAsAsked(save));
    const last = listed && store.loadSave(listed.setup);
    const isOpen = (save: Save): boolean =>
      hasBegun(save)
        ? isUnfinished(save) || (currentTry(save)?.result === "lost" && !game.isLuck && canUndo(resume(save)))
        : isAsAsked(save) && save.setup.level === level;
    return last && isOpen(last) ? last.setup : freshDeal(game, options, level);
  }

  const dealOfDay = (game: Game, day: string): Promise<Setup> =>
    dailySetup(game, day, preferredLevel(game, settings.peek()));

  /** The last table, or today's deal of its game if it ended on an earlier day, or is such a day's and untouched. */
  async function usualTable(): Promise<Setup> {
    const last = store.loadLastPlayed();
    if (!last) return preferredDeal(games[0]);
    const today = localDay(clock.now());
    const overOn = hasBegun(last)
      ? !isUnfinished(last) && !isLeft(last) && localDay(last.played)
      : last.setup.day;
    return overOn && overOn < today ? dealOfDay(last.setup.game, today) : last.setup;
  }

  /** Throws a `LinkError`. */
  async function linkedTable(query: string): Promise<Setup> {
    const link = await readLink(query, games, latestDay(clock.now()));
    if (!link) return usualTable();
    const { game, options, level, setup } = link;
    return setup ?? (level ? freshDeal(game, options, level) : tableOf(game, options));
  }

  return {
    savesOfDeal,
    canRejoin,
    dealOfDay,
    takeBack,
    changeRules,
    retry: (changes: Partial<Options>): void => leaveFor(withOptions(play.setup.peek(), changes)),
    restart: (): void => leaveFor(asDealt(play.setup.peek())),
    newGame: (): Promise<boolean> => whenReady(preferredDeal(play.game.peek()), leaveFor),
    /** Remembers the level, and deals under the rules on the table. */
    chooseLevel(level: Level | "any"): Promise<boolean> {
      const { game, options } = play.setup.peek();
      changeSettings({ levels: { ...settings.peek().levels, [game.id]: level } });
      return whenReady(
        freshDeal(game, { ...options, suits: null }, preferredLevel(game, settings.peek())),
        leaveFor,
      );
    },
    /** Exactly this table. */
    open: (setup: Setup | Promise<Setup>): Promise<boolean> => whenReady(setup, enter),
    /** This deal, where its history stands. */
    openDeal: (setup: Setup | Promise<Setup>): Promise<boolean> => whenReady(setup, enterDeal),
    openGame: (game: Game): Promise<boolean> => whenReady(tableOf(game), enter),
    /** A bad link is reported, and changes nothing. */
    openAddress: async (query: string): Promise<boolean> =>
      (await whenReady(linkedTable(query), enterDeal)) || whenReady(usualTable(), enterDeal),
  };
}
