import { computed, signal } from "@preact/signals";
import { ArrowRight, Check, CircleHelp, Hand, Rewind, Shuffle } from "lucide-preact";
import { Button } from "../../../../kit/button.tsx";
import type { Grade, Replay, Study } from "../../../../kit/viewer.ts";
import { REDEAL } from "../../moves.ts";
import { acesPlaced, type GapsMove, type GapsState, outcomeOf } from "../../rules.ts";
import type { AskCoach } from "../adviser.ts";
import type { Offer } from "../offers.ts";
import { type GapsTable, wordsOf } from "../table.ts";
import { TABLE_TEXTS } from "../texts/index.ts";
import { type Comment, commentOnAdvice } from "./comments.ts";
import { STUDY_TEXTS } from "./texts/index.ts";

/** What a review or a solution adds to the study of a recording. */
export interface Annotations {
  /** By the index of the position. */
  readonly comments?: ReadonlyMap<number, Comment>;
  /** The positions that "next round" goes to. */
  readonly stops?: readonly number[];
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
  askCoach: AskCoach,
  replay: Replay<GapsState, GapsMove>,
  { comments, stops = [], gradeOf, playOn }: Annotations = {},
): Study & { offers(): Offer[] } {
  const { state, index, fork, line } = replay;
  const t = () => table.i18n.textsOf(STUDY_TEXTS);
  const hints = () => wordsOf(table, TABLE_TEXTS).hints;
  const answer = signal<(Comment & { position: GapsState }) | null>(null);
  const isOnRecording = computed(() => fork.value === null || index.value <= fork.value);
  const comment = computed(() => {
    if (answer.value?.position === state.value) return answer.value;
    return isOnRecording.value ? comments?.get(index.value) : undefined;
  });

  async function ask(): Promise<void> {
    const position = state.value;
    replay.setPlaying(false);
    const thinking = (answer.value = { position, wording: () => hints().thinking, pointsAt: [] });
    const found = await askCoach(async (coach) => {
      const advice = await coach.advise(position);
      const needsRedeal = advice.verdict === "unwinnable" && position.redeals > 0;
      return commentOnAdvice(table, position, advice, needsRedeal ? await coach.bestOf(position) : null);
    });
    if (answer.value !== thinking) return;
    if (state.value !== position || !replay.isOpen.value) return void (answer.value = null);
    if (found) table.markHelped();
    answer.value = { ...thinking, ...(found ?? { wording: () => hints().noSolver }) };
  }

  /** It shows a shuffle that the player's own game may still meet, which is help. */
  function redeal(): void {
    table.markHelped();
    replay.makeMove(REDEAL);
  }

  function offers(): Offer[] {
    const outcome = outcomeOf(state.value);
    const made = line.value.moves.slice(0, index.value);
    const isAtStop = fork.value === null && stops.includes(index.value);
    const nextStop = isAtStop ? stops.find((stop) => stop > index.value) : undefined;
    const canRedeal = outcome === "playing" && state.value.redeals > 0 && acesPlaced(state.value);
    const all: (Offer | false | undefined)[] = [
      canRedeal && { label: t().redeal, icon: Shuffle, class: "icon", onClick: redeal },
      nextStop !== undefined
        ? { key: "ask", label: t().nextRound, icon: ArrowRight, onClick: () => replay.goTo(nextStop) }
        : outcome === "playing" && { key: "ask", label: t().ask, icon: CircleHelp, onClick: ask },
      playOn?.isOffered(made, state.value) && {
        key: "play-on",
        label: outcome === "won" ? t().keepWin : t()[playOn.label],
        icon: outcome === "won" ? Check : playOn.label === "retry" ? Rewind : Hand,
        class: "primary",
        onClick: () => playOn.run(made),
      },
    ];
    return all.filter((offer) => !!offer);
  }

  return {
    caption: () => comment.value?.wording() ?? null,
    pointsAt: () => comment.value?.pointsAt ?? [],
    gradeOf,
    offers,
    Offers: () => (
      <>
        {offers().map((offer) => (
          <Button key={offer.key ?? offer.label} {...offer} />
        ))}
      </>
    ),
  };
}
