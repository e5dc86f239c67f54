import { dailySetup } from "../../play/daily.ts";
import { LinkError, readLink } from "../../play/link.ts";
import { recordOf } from "../../play/record.ts";
import {
  begin,
  currentTry,
  inherit,
  isLeft,
  isUnfinished,
  leave,
  play,
  replace,
  resume,
  type Save,
  type Session,
} from "../../play/session.ts";
import {
  type GameId,
  isGaps,
  isSameTable,
  numberedSetup,
  type Options,
  optionsFor,
  optionsKey,
  type Setup,
  withOptions,
} from "../../play/setup.ts";
import { winnableSetup } from "../solver/dealer.ts";
import { storeRecord, withdrawRecord } from "../storage/records.ts";
import { listSaves, listSavesOfDeal, loadLastPlayed, loadSave, storeSave } from "../storage/saves.ts";
import { wordLinkError } from "../texts/errors.ts";
import { notifyOnce } from "./notices.ts";
import { settings } from "./settings.ts";
import { lap } from "./stopwatch.ts";
import { lay, randomDeal, session, settledSession } from "./table.ts";
import { today } from "./today.ts";

// The ways in which another game comes to the table.

/** Counts the requests, so that a deal that arrives late does not replace a later choice. */
let requests = 0;

function layWithHistory(next: Session): void {
  requests++;
  lay(inherit(next, listSavesOfDeal(next.setup)));
}

/** Once its deal has been played on, here or in another tab, the previous game is no longer there to take back. */
function previousOf({ previous }: Save): Save | null {
  return previous && listSavesOfDeal(previous.setup).every(({ played }) => played <= previous.updated)
    ? previous
    : null;
}

export function takeBack(): void {
  const previous = previousOf(session.peek());
  if (!previous) return layWithHistory({ ...session.peek(), previous });
  const loss = isUnfinished(previous) && recordOf(previous, "left", new Date());
  if (loss) withdrawRecord(loss);
  layWithHistory(resume(previous));
}

/** Resumes the save of this table, if there is one. Returning to the table just left takes the leaving back. */
export function open(setup: Setup): void {
  const current = settledSession();
  const previous = previousOf(current);
  if (previous && isSameTable(setup, previous.setup) && !isSameTable(setup, current.setup)) return takeBack();
  const save = loadSave(setup);
  if (!save) return layWithHistory(begin(setup));
  const grade = setup.grade ?? save.setup.grade;
  layWithHistory(resume({ ...save, setup: { ...setup, grade }, previous: previousOf(save) }));
}

/** The table of this day that was played last, under whatever suits. */
export function openDay(game: GameId, day: string): void {
  const setup = dailySetup(game, day);
  open(listSavesOfDeal(setup).find((save) => save.setup.day === day)?.setup ?? setup);
}

function giveUp(save: Save): void {
  const loss = isUnfinished(save) && recordOf(save, "left", new Date());
  if (!loss) return;
  storeRecord(loss);
  storeSave(leave(save));
}

/** Leaves the try on the table, as a loss that can be taken back, for a fresh one. */
function leaveFor(setup: Setup): void {
  const old = settledSession();
  // The same cards may be in progress under the new options. Then that is the game that only taking back can save.
  const stored = loadSave(setup);
  const replaced = stored && isUnfinished(stored) ? stored : old;
  // Stopped, the clock does not store the old game again as unfinished.
  lap(false);
  for (const save of new Set([old, replaced])) giveUp(save);
  layWithHistory(replace({ ...replaced, updated: Date.now() }, setup));
}

export function retry(changes: Partial<Options>): void {
  leaveFor(withOptions(session.peek().setup, changes));
}

export const restart = (): void => retry({ suits: null });

/** Before the first card move it is the same try, so the aces stay where they are. */
export function changeRules(changes: Partial<Options>): void {
  const current = session.peek();
  const setup = withOptions(current.setup, changes);
  if (current.tryId !== null) return leaveFor(setup);
  const stored = loadSave(setup);
  if (stored && (isUnfinished(stored) || isLeft(stored))) return open(setup);
  const aces = current.moves.filter((move) => "card" in move);
  layWithHistory({
    ...aces.reduce((next, move) => play(next, move, ""), begin(setup)),
    previous: current.previous,
  });
}

export function preferredOptions(game: GameId): Options {
  const { fill, redeals } = settings.peek();
  return optionsFor(game, { suits: null, fill, redeals });
}

async function deal(game: GameId, options: Options, use: (setup: Setup) => void): Promise<void> {
  const request = ++requests;
  const { winnableOnly, grade } = settings.peek();
  const proven =
    isGaps(game) && winnableOnly && !options.suits && (await winnableSetup(game, options.fill, grade));
  if (request === requests) use(withOptions(proven || numberedSetup(game, randomDeal()), options));
}

export function newGame(): Promise<void> {
  const { game } = session.peek().setup;
  return deal(game, preferredOptions(game), leaveFor);
}

/** The table of this game that was last played, if it is still open, or else a new one. */
export async function openGame(game: GameId, options?: Options): Promise<void> {
  const last = listSaves(game).find(
    ({ setup }) => !options || optionsKey(setup.options) === optionsKey(options),
  );
  if (last && !currentTry(last)?.result) open(last.setup);
  else await deal(game, options ?? preferredOptions(game), open);
}

export async function openAddress(): Promise<void> {
  try {
    const link = readLink(location.search, today.peek());
    if (link) return link.setup ? open(link.setup) : await openGame(link.game, link.options);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    notifyOnce("link", wordLinkError(error));
  }
  open((loadLastPlayed() ?? session.peek()).setup);
}
