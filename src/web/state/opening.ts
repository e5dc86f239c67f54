import type { Options, GameId, Setup } from "../../play/setup.ts";
import { LinkError, readLink } from "../../play/link.ts";
import { recordOf } from "../../play/record.ts";
import {
  begin,
  currentTry,
  inherit,
  isUnfinished,
  play,
  replace,
  resume,
  type Session,
} from "../../play/session.ts";
import { DEFAULT_OPTIONS, isGaps, numberedSetup, optionsKey, withOptions } from "../../play/setup.ts";
import { winnableSetup } from "../solver/dealer.ts";
import { storeRecord, withdrawRecord } from "../storage/records.ts";
import { listSaves, listSavesOfDeal, loadLastPlayed, loadSave } from "../storage/saves.ts";
import { wordLinkError } from "../texts/errors.ts";
import { notifyOnce } from "./notices.ts";
import { settings } from "./settings.ts";
import { lay, randomDeal, session, settledSession } from "./table.ts";
import { today } from "./today.ts";

// The ways in which another game comes to the table.

/** Counts the requests, so that a deal that arrives late does not replace a later choice. */
let requests = 0;

function layWithHistory(next: Session): void {
  requests++;
  lay(inherit(next, listSavesOfDeal(next.setup)));
}

/** Resumes the save of this table, if there is one. */
export function open(setup: Setup): void {
  settledSession();
  const save = loadSave(setup);
  layWithHistory(
    save ? resume({ ...save, setup: { ...setup, grade: setup.grade ?? save.setup.grade } }) : begin(setup),
  );
}

/** Leaves the try on the table, as a loss that can be taken back, for a fresh one. */
function leaveFor(setup: Setup): void {
  const old = settledSession();
  const loss = isUnfinished(old) && recordOf(old, "left", new Date());
  if (loss) storeRecord(loss);
  layWithHistory(replace(old, setup));
}

export function takeBack(): void {
  const { previous } = session.peek();
  if (!previous) return;
  const loss = recordOf(previous, "left", new Date());
  if (loss) withdrawRecord(loss);
  // Another tab may have played on since.
  const stored = loadSave(previous.setup);
  layWithHistory(
    resume(stored && stored.tryId !== null && stored.updated > previous.updated ? stored : previous),
  );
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
  if (stored && isUnfinished(stored)) return open(setup);
  const aces = current.moves.filter((move) => "card" in move);
  layWithHistory({
    ...aces.reduce((next, move) => play(next, move, ""), begin(setup)),
    previous: current.previous,
  });
}

export function preferredOptions(game: GameId): Options {
  const { fill, redeals } = settings.peek();
  return isGaps(game) ? { ...DEFAULT_OPTIONS, fill, redeals } : DEFAULT_OPTIONS;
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
