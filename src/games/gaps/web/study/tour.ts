import { computed, signal } from "@preact/signals";
import { ArrowRight, ChevronRight, Eye } from "lucide-preact";
import type { Replay } from "../../../../kit/viewer.ts";
import type { GapsMove, GapsState } from "../../rules.ts";
import type { Offer } from "../offers.tsx";
import { type GapsTable, wordsOf } from "../table.ts";
import type { Stop, Visit } from "./stops.ts";
import type { Annotations } from "./study.ts";
import { STUDY_TEXTS } from "./texts/index.ts";

/** Leads from stop to stop. The player may wander off at any time, and meets the same stops on the way. */
export function createTour(
  table: GapsTable,
  replay: Replay<GapsState, GapsMove>,
  stops: readonly Stop[],
): Pick<Annotations, "comment" | "offers"> {
  const t = () => wordsOf(table, STUDY_TEXTS);
  /** Of stops that share a position, this is the one to show. */
  const latest = signal(stops[0]);
  /** The replay's line, when it was last set to a stop's. */
  const revealed = signal<unknown>(null);

  function visitOf({ index }: Stop): Visit | null {
    const [fork, made] = [replay.fork.value, replay.index.value - index];
    const state = replay.state.value;
    if (made < 0) return null;
    if (fork === index && revealed.value === replay.line.value) return { state, made, along: "line" };
    if (fork === null || replay.index.value <= fork) return { state, made, along: "game" };
    return fork === index ? { state, made, along: "attempt" } : null;
  }

  const here = computed(() => {
    for (const stop of [latest.value, ...stops]) {
      const visit = visitOf(stop);
      const comment = visit && stop.comment(visit);
      if (comment) return { stop, comment, along: visit.along };
    }
    return null;
  });

  function goTo(stop: Stop, others?: readonly GapsMove[]): void {
    latest.value = stop;
    replay.branch(stop.index, others);
    revealed.value = others && replay.line.value;
  }

  function offers(): Offer[] {
    const { stop, comment, along } = here.value ?? {};
    const at = Math.min(replay.index.value, replay.fork.value ?? Infinity);
    const next = stop ? stops[stops.indexOf(stop) + 1] : stops.find(({ index }) => index > at);
    const onward = (look: string): Offer[] =>
      next
        ? [{ key: "onward", label: t().onward, icon: ArrowRight, class: look, onClick: () => goTo(next) }]
        : [];
    if (!stop || stop.isDecisive) return onward("icon");
    if (!stop.line || comment?.isOver) return onward("primary");
    const show = { label: t().show, icon: Eye, onClick: () => goTo(stop, stop.line) };
    const step = {
      label: t().nextMove,
      icon: ChevronRight,
      onClick: () => replay.goTo(replay.index.value + 1),
    };
    return [{ ...(along === "line" ? step : show), key: "show", class: "primary" }, ...onward("icon")];
  }

  return { comment: () => here.value?.comment ?? null, offers };
}
