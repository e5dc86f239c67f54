import type { Arrangement } from "../cards/suits.ts";
import { localDay } from "./daily.ts";
import { type Begun, type Ended, isBetterEnd, type NewEvent, type Result } from "./history.ts";
import { cardMovesOf, currentTry, redealsOf, type Session, stateOf } from "./session.ts";
import { dealHash, entriesOf, type Setup } from "./setup.ts";

// What a table has to tell the history.

export const newTryId = (now: number, random: number): string =>
  `${now.toString(36).padStart(9, "0")}-${random.toString(36)}`;

export const dealOf = (setup: Setup): Pick<Begun, "game" | "deal"> => ({
  game: setup.game.id,
  deal: dealHash(setup),
});

export const labelsOf = ({ options, day, level }: Setup): Pick<Begun, "rules" | "day" | "level"> => ({
  rules: Object.fromEntries(entriesOf(options).filter(([name]) => name !== "suits")),
  day,
  level,
});

function originOf({ setup: { day, deal }, beginnings }: Session, today: string): Ended["origin"] {
  if (!day) return deal ? "numbered" : "typed";
  return today <= day || beginnings.some(({ on }) => on <= day) ? "daily" : "past-day";
}

function recordOf(
  session: Session,
  own: Pick<Ended, "id" | "try">,
  result: Result,
  now: number,
  usualSuits?: Arrangement | null,
): Ended {
  const { setup, elapsed, helped, undos, setbacks } = session;
  return {
    kind: "ended",
    ...dealOf(setup),
    ...labelsOf(setup),
    ...own,
    result,
    at: now,
    elapsed,
    moves: cardMovesOf(session).length,
    helped,
    origin: originOf(session, localDay(now)),
    setSuits: ![setup.given ?? null, usualSuits ?? undefined].includes(setup.options.suits),
    ending: setup.game.endingOf?.(stateOf(session)),
    heads: setup.game.heads(stateOf(session)),
    score: setup.game.score(stateOf(session)),
    redeals: redealsOf(session).length,
    undos,
    setbacks,
    uncounted: setup.stage ? true : undefined,
  };
}

/** What has happened on this table that its deal's past does not hold yet. */
export function newEventsOf(session: Session, now: number, usualSuits?: Arrangement | null): NewEvent[] {
  const { setup, begun, tryId, result, tries, beginnings } = session;
  const known = currentTry(session);
  const own = tryId === null ? null : { id: tryId, try: known?.try ?? tries.length + 1 };
  const events: NewEvent[] = [];
  if (begun && ((own && !known) || !beginnings.some(({ day }) => day === setup.day))) {
    const { given } = setup;
    events.push({ kind: "begun", ...dealOf(setup), ...labelsOf(setup), given, on: localDay(now), ...own });
  }
  const record = own && result && recordOf(session, own, result, now, usualSuits);
  if (record && isBetterEnd(record, known)) events.push(record);
  if (own && !result && known?.result === "left")
    events.push({ kind: "resumed", ...dealOf(setup), id: own.id });
  return events;
}
