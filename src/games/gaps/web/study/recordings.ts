import { batch } from "@preact/signals";
import { sameMove } from "../../../../cards/move.ts";
import { resume } from "../../../../engine/session.ts";
import type { Recording, Replay, StudyMaker } from "../../../../kit/viewer.ts";
import type { Advice } from "../../advice.ts";
import type { Coach, WayBack } from "../../coach.ts";
import type { Played } from "../../played.ts";
import { type GapsMove, type GapsState, outcomeOf } from "../../rules.ts";
import { fullScore } from "../../settling.ts";
import type { Adviser } from "../adviser.ts";
import type { GapsTable } from "../table.ts";
import { type Comment, commentsOn } from "./comments.ts";
import { gradeOf, reviewGame } from "./remarks.ts";
import { type Annotations, createStudy } from "./study.ts";
import { STUDY_TEXTS } from "./texts/index.ts";

function sharedLength(a: readonly GapsMove[], b: readonly GapsMove[]): number {
  const differs = a.findIndex((move, index) => index === b.length || !sameMove(move, b[index]));
  return differs < 0 ? a.length : differs;
}

const isSameLine = (a: readonly GapsMove[], b: readonly GapsMove[]): boolean =>
  a.length === b.length && sharedLength(a, b) === a.length;

export type Recordings = Awaited<ReturnType<typeof loadRecordings>>;

/** The review and the solution, as recordings for the viewer. */
export async function loadRecordings(table: GapsTable, adviser: Adviser, goBackBy: (way: WayBack) => void) {
  await table.i18n.loadTexts(STUDY_TEXTS);
  const t = () => table.i18n.textsOf(STUDY_TEXTS);
  const { session } = table;

  const studyWith =
    (annotations?: Annotations): StudyMaker =>
    (replay) =>
      createStudy(table, adviser, replay as Replay<GapsState, GapsMove>, annotations);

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
    const found = await reviewGame(
      coach,
      resume({ ...session.peek(), moves: earlier ?? own, undone: [] }) as Played,
    );
    const { played, finding, remarks } = found;

    function retry(moves: readonly GapsMove[]): void {
      if (!earlier) table.remember({ ...session.peek().memo, earlier: { tryId, moves: own } });
      if ("index" in finding && isSameLine(moves, played.moves.slice(0, finding.index)) && !earlier)
        goBackBy(finding);
      else bringGameTo(moves);
    }

    return {
      title: () => t().titles.review,
      setup,
      moves: played.moves,
      startAt: remarks[0]?.at,
      study: studyWith({
        comments: commentsOn(table, found),
        stops: remarks.map(({ at }) => at),
        gradeOf: (index) => gradeOf(found, index),
        playOn: {
          label: "retry",
          isOffered: (moves, state) =>
            outcomeOf(state) === "won" ? table.outcome.value !== "won" : !isSameLine(moves, own),
          run: retry,
        },
      }),
    };
  }

  /** `plan` goes on from the position after the first `index` moves of the game on the table. */
  function solution(index: number, { score, proven, line }: Advice): Recording {
    const { setup, moves: own } = session.peek();
    const moves = [...own.slice(0, index), ...line];
    const wins = score === fullScore(setup.game.deck);
    const end: Comment = { wording: () => t().roundEnds(score, proven), pointsAt: [] };
    return {
      title: () => t().titles[wins ? "solution" : "best"],
      setup,
      moves,
      startAt: index,
      plays: true,
      study: studyWith({
        comments: new Map(wins ? [] : [[moves.length, end]]),
        playOn: { label: "takeOver", isOffered: (_, state) => outcomeOf(state) !== "lost", run: bringGameTo },
      }),
    };
  }

  return { review, solution, study: studyWith() };
}
