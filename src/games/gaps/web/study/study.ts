import { computed, signal } from "@preact/signals";
import { Check, CircleHelp, Hand, Rewind, Shuffle } from "lucide-preact";
import type { Grade, Replay, Study } from "../../../../kit/viewer.ts";
import type { Coach } from "../../coach.ts";
import { REDEAL } from "../../moves.ts";
import { acesPlaced, type GapsMove, type GapsState, outcomeOf } from "../../rules.ts";
import type { Adviser } from "../adviser.ts";
import { neighboursPointedAt } from "../neighbours.ts";
import { buttonsOf, type Offer } from "../offers.tsx";
import { type GapsTable, wordsOf } from "../table.ts";
import { TABLE_TEXTS } from "../texts/index.ts";
import { type Comment, commentOnAdvice } from "./comments.ts";
import { STUDY_TEXTS } from "./texts/index.ts";

/** What a review or a solution adds to the study of a recording. */
export interface Annotations {
  /** On the position that is shown. */
  comment?(): Comment | null;
  /** A `primary` one takes the place of the study's own question. */
  offers?(): Offer[];
  gradeOf?(index: number): Grade | undefined;
  /** Lets the player's own game go on from the position shown. */
  readonly playOn?: {
    readonly label: "retry" | "takeOver";
    isOffered(moves: readonly GapsMove[], state: GapsState): boolean;
    run(moves: readonly GapsMove[]): void;
  };
}

/** In any recording the player may try other moves, and ask whether a position can be won. */
export function createStudy(
  table: GapsTable,
  adviser: Adviser,
  replay: Replay<GapsState, GapsMove>,
  annotations: Annotations,
): Study & { offers(): Offer[] } {
  const { state, index, line } = replay;
  const { gradeOf, playOn } = annotations;
  const t = () => wordsOf(table, STUDY_TEXTS);
  const hints = () => wordsOf(table, TABLE_TEXTS).hints;
  const answer = signal<Comment | null>(null);
  const comment = computed(() => answer.value ?? annotations.comment?.());

  async function advise(coach: Coach): Promise<Comment> {
    const position = state.value;
    const ruling = await coach.decide(position);
    const needsRedeal = !ruling.line && position.redeals > 0;
    return commentOnAdvice(table, position, ruling, needsRedeal ? await coach.advise(position) : null);
  }

  function show(found: Comment | null): void {
    if (found) table.markHelped();
    answer.value = found ?? { wording: () => hints().noSolver, pointsAt: [] };
  }

  function ask(): Promise<void> {
    replay.setPlaying(false);
    answer.value = { wording: () => hints().thinking, pointsAt: [] };
    replay.leaving().addEventListener("abort", () => (answer.value = null));
    return adviser.ask(advise, show, replay.leaving());
  }

  /** It shows a shuffle that the player's own game may still meet, which is help. */
  function redeal(): void {
    table.markHelped();
    replay.makeMove(REDEAL);
  }

  function offers(): Offer[] {
    const outcome = outcomeOf(state.value);
    const made = line.value.moves.slice(0, index.value);
    const guided = annotations.offers?.() ?? [];
    const isLed = guided.some((offer) => offer.class === "primary");
    const isFree = !isLed && outcome === "playing";
    const canRedeal = isFree && state.value.redeals > 0 && acesPlaced(state.value);
    const all: (Offer | false | undefined)[] = [
      canRedeal && { label: t().redeal, icon: Shuffle, class: "icon", onClick: redeal },
      isFree && { label: t().ask, icon: CircleHelp, onClick: ask },
      playOn?.isOffered(made, state.value) && {
        key: "play-on",
        label: outcome === "won" ? t().keepWin : t()[playOn.label],
        icon: outcome === "won" ? Check : playOn.label === "retry" ? Rewind : Hand,
        class: isLed ? "" : "primary",
        onClick: () => playOn.run(made),
      },
      ...guided,
    ];
    return all.filter((offer) => !!offer);
  }

  return {
    caption: () => comment.value?.wording() ?? null,
    pointsAt: () => comment.value?.pointsAt ?? [],
    neighbours: () => neighboursPointedAt(table, state.value),
    gradeOf,
    offers,
    Offers: () => buttonsOf(offers()),
  };
}
