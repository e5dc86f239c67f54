import { batch } from "@preact/signals";
import { sameMove } from "../../../../cards/move.ts";
import { resume } from "../../../../engine/session.ts";
import type { Grade, Recording, Replay, StudyMaker } from "../../../../kit/viewer.ts";
import type { Advice } from "../../advice.ts";
import type { Coach, WayBack } from "../../coach.ts";
import type { Played } from "../../played.ts";
import { type Review, reviewGame } from "../../review.ts";
import { type GapsMove, type GapsState, outcomeOf } from "../../rules.ts";
import { fullScore } from "../../settling.ts";
import type { Survey } from "../../survey.ts";
import type { Adviser } from "../adviser.ts";
import { type GapsTable, wordsOf } from "../table.ts";
import type { Comment } from "./comments.ts";
import { stopsOf } from "./stops.ts";
import { type Annotations, createStudy } from "./study.ts";
import { STUDY_TEXTS } from "./texts/index.ts";
import { createTour } from "./tour.ts";

function sharedLength(a: readonly GapsMove[], b: readonly GapsMove[]): number {
  const differs = a.findIndex((move, index) => index === b.length || !sameMove(move, b[index]));
  return differs < 0 ? a.length : differs;
}

const isSameLine = (a: readonly GapsMove[], b: readonly GapsMove[]): boolean =>
  a.length === b.length && sharedLength(a, b) === a.length;

/** Only what is proven: nothing is claimed of a move that has no grade. */
function gradeOf({ rounds, moments, wayBack }: Review, index: number): Grade | undefined {
  const spoilt = wayBack?.verdict === "spoilt" ? wayBack.index : -1;
  if (index === spoilt) return "mistake";
  if (moments.some((moment) => moment.index === index)) return "moment";
  return index < spoilt && index >= rounds[rounds.length - 1].first ? "sound" : undefined;
}

type GapsReplay = Replay<GapsState, GapsMove>;

export type Recordings = Awaited<ReturnType<typeof loadRecordings>>;

/** The review and the solution, as recordings for the viewer. */
export async function loadRecordings(table: GapsTable, adviser: Adviser, goBackBy: (way: WayBack) => void) {
  await table.i18n.loadTexts(STUDY_TEXTS);
  const t = () => wordsOf(table, STUDY_TEXTS);
  const { session } = table;

  function studyWith(annotate: (replay: GapsReplay) => Annotations): StudyMaker {
    return (replay) => createStudy(table, adviser, replay as GapsReplay, annotate(replay as GapsReplay));
  }

  /** Undoes and plays until the player's game has these moves. */
  function bringGameTo(moves: readonly GapsMove[]): void {
    const shared = sharedLength(moves, session.peek().moves);
    batch(() => {
      table.viewer.close();
      table.goBackTo(shared);
      table.makeMoves(...moves.slice(shared));
    });
  }

  /** Of the game on the table, or of the `earlier` moves that it had before a retry. */
  async function review(coach: Coach, earlier?: readonly GapsMove[]): Promise<Recording> {
    const { setup, moves: own, tryId } = session.peek();
    const { moves, states } = resume({ ...session.peek(), moves: earlier ?? own, undone: [] }) as Played;
    const found = await reviewGame(
      { moves, states },
      {
        coach,
        survey: (played, round) => adviser.inWorker<Survey>((worker) => worker.survey(played, round)),
        onProgress: (share) => table.say(() => t().progress(Math.round(share * 10) * 10)),
      },
    );
    const { wayBack } = found;
    const stops = stopsOf(table, found);

    function retry(made: readonly GapsMove[]): void {
      if (earlier) return bringGameTo(made);
      table.remember({ ...session.peek().memo, earlier: { tryId, moves: own } });
      table.viewer.close();
      if (wayBack && isSameLine(made, own.slice(0, wayBack.index))) goBackBy(wayBack);
      else bringGameTo(made);
    }

    return {
      title: () => t().titles.review,
      setup,
      moves,
      startAt: stops[0].index,
      study: studyWith((replay) => ({
        ...createTour(table, replay, stops),
        gradeOf: (index) => gradeOf(found, index),
        playOn: {
          label: "retry",
          isOffered: (moves, state) =>
            outcomeOf(state) === "won" ? table.outcome.value !== "won" : !isSameLine(moves, own),
          run: retry,
        },
      })),
    };
  }

  /** `plan` goes on from the position after the first `index` moves of the game on the table. */
  function solution(index: number, { score, line }: Advice): Recording {
    const { setup, moves: own } = session.peek();
    const moves = [...own.slice(0, index), ...line];
    const wins = score === fullScore(setup.game.deck);
    const end: Comment = { wording: () => t().redealHere(score), pointsAt: [] };
    return {
      title: () => t().titles[wins ? "solution" : "best"],
      setup,
      moves,
      startAt: index,
      plays: true,
      study: studyWith((replay) => ({
        comment: () =>
          !wins && replay.fork.value === null && replay.index.value === moves.length ? end : null,
        playOn: { label: "takeOver", isOffered: (_, state) => outcomeOf(state) !== "lost", run: bringGameTo },
      })),
    };
  }

  return { review, solution, study: studyWith(() => ({})) };
}
