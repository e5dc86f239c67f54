import * as v from "valibot";
import { type History, type HistoryEvent, type NewEvent, THIS_DEVICE } from "../../engine/history.ts";
import { dealHash, type Setup } from "../../engine/setup.ts";
import { type AnyEvent, AnyEventSchema, EventSchema } from "../../engine/storage/event.ts";
import { isUnknownValue, OrderSchema } from "../../engine/storage/format.ts";
import type { Store } from "../../engine/store.ts";
import { linesOf } from "./entry.ts";
import type { ItemCache } from "./item-cache.ts";

// An event is a line of JSON. The lines are spread over a few items by their deal, and parsed only when
// they are asked for, so that years of them do not slow the table.

const HISTORY = "history:";
const BUCKETS = 256;
const LAST_ORDER = "order";

/** A damaged line has neither. */
interface Parsed {
  readonly event?: AnyEvent;
  readonly known?: HistoryEvent;
}

const keyOf = (deal: unknown): string => HISTORY + ((Number(deal) || 0) % BUCKETS);

export function createHistory(items: ItemCache, now: () => number, listSaves: Store["listSaves"]) {
  const parsed = new Map<string, Parsed>();
  const lastOrder = (): number => items.read(LAST_ORDER, (order) => v.parse(OrderSchema, order)) ?? 0;

  function parse(line: string): Parsed {
    let event: AnyEvent | undefined;
    try {
      event = JSON.parse(line);
      v.assert(EventSchema, event);
      return { event, known: event as HistoryEvent };
    } catch (error) {
      if (isUnknownValue(error) && v.is(AnyEventSchema, event)) return { event };
      items.setAside("history", line);
      return {};
    }
  }

  const read = (keys: readonly string[]): Parsed[] =>
    keys
      .flatMap((key) => linesOf(items.text(key)))
      .map((line) => parsed.get(line) ?? parsed.set(line, parse(line)).get(line)!);

  /** From now on every order is above this one. */
  function passOrder(order: number): void {
    if (order > lastOrder()) items.write(LAST_ORDER, order);
  }

  function nextOrder(): number {
    passOrder(Math.max(now(), lastOrder() + 1));
    return lastOrder();
  }

  /** Events that already have their device and order. One that is here is not added again. */
  function mergeHistory(events: readonly AnyEvent[]): void {
    const byKey = new Map<string, string[]>();
    for (const event of events) {
      const [key, line] = [keyOf("deal" in event && event.deal), JSON.stringify(event)];
      if (!byKey.get(key)?.push(line)) byKey.set(key, [line]);
    }
    for (const [key, lines] of byKey) items.addLines(key, [...new Set(lines)]);
    passOrder(events.reduce((most, { order }) => Math.max(most, Math.ceil(order)), 0));
  }

  return {
    nextOrder,
    passOrder,
    mergeHistory,
    loadHistory(setup?: Setup): History {
      const deal = setup && dealHash(setup);
      return read(setup ? [keyOf(deal)] : items.keys(HISTORY))
        .flatMap(({ known }) => known ?? [])
        .filter((event) => !setup || ("deal" in event && event.deal === deal))
        .sort((a, b) => a.order - b.order || a.device.localeCompare(b.device));
    },
    addToHistory: (events: readonly NewEvent[]): void =>
      mergeHistory(events.map((event) => ({ ...event, device: THIS_DEVICE, order: nextOrder() }))),
    /** Every event as it was written, those that this release does not know included. */
    dumpHistory: (): AnyEvent[] => read(items.keys(HISTORY)).flatMap(({ event }) => event ?? []),
    clearStatistics(): void {
      const keptDeals = new Set(listSaves().map(({ setup }) => dealHash(setup)));
      for (const key of items.keys(HISTORY)) {
        const kept = read([key])
          .flatMap(({ known }) => known ?? [])
          .filter((event) => "deal" in event && keptDeals.has(event.deal))
          .map((event) => JSON.stringify(event.kind === "ended" ? { ...event, uncounted: true } : event));
        items.replaceLines(key, kept);
      }
    },
  };
}
