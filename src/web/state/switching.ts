import type { Options } from "../../engine/game.ts";
import { pastOf } from "../../engine/history.ts";
import {
  begin,
  isInPlay,
  isLeft,
  isUnfinished,
  leave,
  rejoin,
  replace,
  resume,
  type Save,
  type Session,
} from "../../engine/session.ts";
import { usualSuits } from "../../engine/settings.ts";
import {
  asDealt,
  dealKey,
  isSameSetup,
  rulesKey,
  type Setup,
  withLabelsOf,
  withOptions,
} from "../../engine/setup.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Play } from "./play.ts";
import type { SettingsState } from "./settings.ts";

/** What becomes of the game on the table, and of the one that takes its place. `show` puts a session on screen. */
export function createSwitching(
  { store }: Dependencies,
  { settings }: SettingsState,
  play: Play,
  show: (session: Session) => void,
) {
  const savesOfDeal = (setup: Setup): Save[] =>
    store.listSaves(setup.game.id).filter((save) => dealKey(save.setup) === dealKey(setup));

  /** With the day, stage or level that its cards have in a save, or had when they were played. */
  function labelled(setup: Setup): Setup {
    const played = pastOf(store.loadHistory(setup)).beginnings.map(({ rules, day, level, given }) => ({
      ...setup,
      ...{ options: { ...setup.game.defaults, ...rules }, day, level, given },
    }));
    return withLabelsOf([...savesOfDeal(setup).map((save) => save.setup), ...played.reverse()], setup);
  }

  function withUsualSuits(setup: Setup): Setup {
    const suits = !setup.options.suits && usualSuits(setup.game, settings.peek());
    return suits ? withOptions(setup, { suits }) : setup;
  }

  const lay = (next: Session): void => show({ ...next, setup: labelled(next.setup) });

  const hasMovedSince = (order: number, saves: readonly Save[]): boolean =>
    saves.some(({ playedSeq, previous }) => Math.max(playedSeq, previous?.playedSeq ?? 0) > order);

  /** A try that was left can be taken up again until the next move, in whatever game. */
  const canRejoin = (save: Save): boolean => isLeft(save) && !hasMovedSince(save.leftSeq, store.listSaves());

  /**
   * The game that a restart or a new game replaced, while it can be taken back: until the next move in any
   * game if it was in play, and otherwise until the next move on its own deal.
   */
  function previousOf({ previous }: Save): Save | null {
    if (!previous) return null;
    const saves = isInPlay(previous) ? store.listSaves() : savesOfDeal(previous.setup);
    return hasMovedSince(previous.storedSeq, saves) ? null : previous;
  }

  function takeBack(): void {
    const current = play.settledSession();
    const previous = previousOf(current);
    lay(previous ? resume(previous) : { ...current, previous });
  }

  /** Resumes the save of this setup, if there is one. Returning to a game just left takes the leaving back. */
  function enter(asked: Setup): void {
    const setup = store.loadSave(asked)?.begun ? asked : withUsualSuits(asked);
    const current = play.settledSession();
    const previous = previousOf(current);
    if (previous && isSameSetup(setup, previous.setup) && !isSameSetup(setup, current.setup))
      return takeBack();
    const save = store.loadSave(setup);
    if (!save) return lay(begin(setup));
    lay(resume({ ...(canRejoin(save) ? rejoin(save) : save), setup, previous: previousOf(save) }));
  }

  /** A deal that is asked for as it was dealt opens on its latest try, whatever suits the player set for that. */
  function enterDeal(asked: Setup): void {
    const setup = asked.options.suits ? asked : asDealt(labelled(asked));
    const rules = rulesKey(setup.game, setup.options);
    // The same cards with other aces given are another position.
    const saves = savesOfDeal(setup).filter(
      (save) =>
        rulesKey(setup.game, save.setup.options) === rules &&
        (!setup.given || save.setup.given === setup.given),
    );
    const own = saves.find((save) => isSameSetup(save.setup, setup));
    // The link sets suits of its own, or its own save is the latest or unfinished.
    const isMeant = !isSameSetup(setup, asDealt(setup)) || (own && (own === saves[0] || isUnfinished(own)));
    const [latest] = saves.filter(({ begun }) => begun).sort((a, b) => b.playedSeq - a.playedSeq);
    enter(latest && !isMeant ? withOptions(setup, latest.setup.options) : setup);
  }

  /** Leaves the try on the table, as a loss that can be taken back, for a fresh one. */
  function leaveFor(asked: Setup): void {
    const setup = withUsualSuits(asked);
    const old = play.settledSession();
    // If the same cards are in progress under the new options, the fresh table overwrites that game.
    // So that is the one to keep for taking back.
    const stored = isSameSetup(setup, old.setup) ? null : store.loadSave(setup);
    const replaced = stored && isInPlay(stored) ? resume(stored) : old;
    const order = store.nextOrder();
    for (const session of new Set([old, replaced])) if (isInPlay(session)) play.keep(leave(session, order));
    lay(replace(replaced, setup, order));
  }

  /** Before the first card move it is the same try, so what has been prepared stays where it is. */
  function changeRules(changes: Partial<Options>): void {
    const current = play.settledSession();
    const setup = withOptions(current.setup, changes);
    if (isSameSetup(setup, current.setup)) return;
    if (current.tryId !== null) return leaveFor(setup);
    const stored = store.loadSave(setup);
    if (stored && stored.begun) return enter(setup);
    lay({ ...begin(setup, current.moves), previous: current.previous });
  }

  return { savesOfDeal, canRejoin, takeBack, enter, enterDeal, leaveFor, changeRules };
}
