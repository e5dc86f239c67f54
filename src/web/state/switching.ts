import type { Options } from "../../engine/game.ts";
import { recordOf } from "../../engine/record.ts";
import {
  begin,
  currentTry,
  hasBegun,
  inherit,
  isUnfinished,
  leave,
  rejoin,
  replace,
  resume,
  type Save,
  type Session,
} from "../../engine/session.ts";
import {
  asDealt,
  dealKey,
  isSameTable,
  rulesKey,
  type Setup,
  withLabelsOf,
  withOptions,
} from "../../engine/setup.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Play } from "./play.ts";

/** What becomes of the game on the table, and of the one that takes its place. `show` puts a session on screen. */
export function createSwitching(
  { store, clock }: Dependencies,
  play: Play,
  show: (session: Session) => void,
) {
  const savesOfDeal = (setup: Setup): Save[] =>
    store.listSaves(setup.game.id).filter((save) => dealKey(save.setup) === dealKey(setup));

  const labelled = (setup: Setup, relatives: readonly Save[]): Setup =>
    withLabelsOf(
      relatives.map((save) => save.setup),
      setup,
    );

  function lay(next: Session): void {
    const relatives = savesOfDeal(next.setup);
    show(inherit({ ...next, setup: labelled(next.setup, relatives) }, relatives));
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

  return { savesOfDeal, canRejoin, takeBack, enter, enterDeal, leaveFor, changeRules };
}
