import { computed, signal } from "@preact/signals";
import { ArrowRight, ChevronRight, Eye } from "lucide-preact";
import type { Replay } from "../../../../kit/viewer.ts";
import type { Line } from "../../moves.ts";
import type { GapsMove, GapsState } from "../../rules.ts";
import type { Offer } from "../offers.tsx";
import { type GapsTable, wordsOf } from "../table.ts";
import type { Comment } from "./comments.ts";
import type { Annotations } from "./study.ts";
import { STUDY_TEXTS } from "./texts/index.ts";

/** Where the viewer stands, seen from a stop. */
export interface Visit {
  readonly state: GapsState;
  /** The moves made since the stop. */
  readonly made: number;
  /** Those moves are the game's own, or the stop's `line` on show, or the player's attempt at it. */
  readonly along: "game" | "line" | "attempt";
}

/** A position that the review has something to say of. */
export interface Stop {
  readonly index: number;
  /** The better play, which the player may look for before it is shown. */
  readonly line?: Line;
  /** The game was lost here, so playing again from here comes before going on. */
  readonly isDecisive?: boolean;
  /** `isOver`: nothing is left to find or to watch. */
  comment(visit: Visit): (Comment & { isOver?: true }) | null;
}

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
