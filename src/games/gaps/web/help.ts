import { batch } from "@preact/signals";
import type { Card } from "../../../cards/card.ts";
import { sameMove } from "../../../cards/move.ts";
import type { Placement } from "../../../cards/place.ts";
import type { Scope } from "../../../kit/view.ts";
import type { Recording, StudyMaker } from "../../../kit/viewer.ts";
import { type Coach, type Finding, type GapsHint, type Line, type WayBack, wayBackOf } from "../coach.ts";
import { type Played, presentOf } from "../played.ts";
import { GRANTED_REDEAL, isAceMove, isCardMove, placeFreeAces } from "../moves.ts";
import { createAdviser } from "./adviser.ts";
import { createLiveVerdict } from "./live-verdict.ts";
import type { Recordings } from "./study/recordings.ts";
import { type GapsTable, wordsOf } from "./table.ts";
import { TABLE_TEXTS } from "./texts/index.ts";

export type Help = ReturnType<typeof createHelp>;

const judge = (coach: Coach, played: Played): Promise<Finding> => coach.judge(played);

/** What the solver does for the player when asked. All but placing the aces counts as help. */
export function createHelp(table: GapsTable, scope: Scope) {
  const { state, session, say, markHelped, autoplay } = table;
  const askCoach = createAdviser(table, scope);
  const shown = createLiveVerdict(table, scope, askCoach);
  const hintedButton = scope.positionSignal<"redeal" | "go-back" | null>(null);
  const t = () => wordsOf(table, TABLE_TEXTS).hints;
  const theCard = ({ card }: { card: Card }): string =>
    table.i18n.texts.value.theCard(state.value.deck, card);
  let requests = 0;

  /**
   * Says that the solver is at work, then uses its answer. Only the latest request is answered,
   * and only on the position that it was made on.
   */
  async function whenAnswered<T>(
    ask: (coach: Coach, played: Played) => Promise<T>,
    use: (answer: T) => unknown,
    onFailure = (): void => say(() => t().noSolver),
  ): Promise<void> {
    const request = ++requests;
    const asked = state.value;
    autoplay.stop();
    say(() => t().thinking);
    const answer = await askCoach(ask);
    if (state.value !== asked || request !== requests) return;
    table.selection.select(null);
    await (answer === undefined ? onFailure() : use(answer));
  }

  function showVerdict(finding: Finding): void {
    markHelped();
    shown.value = { finding, position: state.value };
  }

  function wordMoveHint(hint: Extract<GapsHint, { move: unknown }>, move: Placement): string {
    const { reason } = hint;
    const why = reason && (reason.kind === "settles" ? t().settles : t().makesRoom(theCard(reason)));
    const advice = [t().move(theCard(move), move), why].filter(Boolean).join(": ");
    return hint.kind === "settle" ? t().settle(advice, hint.gain, hint.proven) : t()[hint.kind](advice);
  }

  function showHint(hint: GapsHint): void {
    markHelped();
    if (hint.kind === "stuck") {
      const hasWayBack = !!wayBackOf(hint.finding);
      showVerdict(hint.finding);
      hintedButton.value = hasWayBack ? "go-back" : null;
      return say(() => (hasWayBack ? t().goBack : t().hopeless));
    }
    if (hint.kind === "redeal") {
      hintedButton.value = "redeal";
      return say(() => t().redeal(hint.proven));
    }
    const { from, to, move } = table.choices.value.find((choice) => sameMove(choice.move, hint.move))!;
    table.selection.hinted.value = [from, to];
    say(() => wordMoveHint(hint, move as Placement));
  }

  /** Undoes to a position that can be won. If the order of the aces was the mistake, it changes that too. */
  function goBackBy({ verdict, index, line }: WayBack): void {
    const { moves } = session.value;
    const mistake = moves[index];
    batch(() => {
      markHelped();
      table.goBackTo(index);
      if (verdict === "wrong-aces") table.makeMoves(...line.filter(isAceMove));
      say(() => {
        if (verdict === "wrong-aces") return t().acesMended;
        const hasRedeal = state.value.redeals > 0;
        const back = t().wentBack(moves.length - index, hasRedeal);
        const isBlamed = verdict === "spoilt" && isCardMove(mistake) && !hasRedeal;
        return isBlamed ? `${back} ${t().avoid(theCard(mistake))}` : back;
      });
    });
  }

  /** The viewer's part of this game loads when it is first wanted. */
  const recordings = async (): Promise<Recordings> =>
    (await import("./study/recordings.ts")).loadRecordings(table, askCoach, goBackBy);

  /** Opens in the viewer what the coach has found. It is help only once it shows. */
  async function view<T>(
    ask: (coach: Coach, played: Played, made: Recordings) => Promise<T>,
    recordingOf: (answer: T, made: Recordings) => Recording | void,
  ): Promise<void> {
    const made = recordings();
    await whenAnswered(
      async (coach, played) => ask(coach, played, await made),
      async (answer) => {
        const recording = recordingOf(answer, await made);
        if (recording && (await table.viewer.open(recording))) markHelped();
      },
    ).catch(table.report);
  }

  /** The question is of the deal, so a game that can no longer show the answer is solved from its start. */
  async function solveDeal(coach: Coach, { states }: Played) {
    const present = await coach.advise(states[states.length - 1]);
    const index = present.verdict === "winnable" && present.line.length > 0 ? states.length - 1 : 0;
    const { verdict } = await coach.advise(states[index]);
    const hasPlan = verdict === "winnable" || states[index].redeals > 0;
    return { index, verdict, plan: hasPlan ? await coach.bestOf(states[index]) : null };
  }

  return {
    shown,
    hintedButton,
    askVerdict: (): Promise<void> => whenAnswered(judge, showVerdict),
    giveHint: (): Promise<void> => whenAnswered((coach, played) => coach.hint(played), showHint),
    goBack: (): Promise<void> =>
      whenAnswered(judge, (finding) => {
        const wayBack = wayBackOf(finding);
        return wayBack ? goBackBy(wayBack) : showVerdict(finding);
      }),
    watchSolution: (): Promise<void> =>
      view(
        (coach, played) => coach.bestOf(presentOf(played)),
        (plan, { solution }) => solution(session.value.moves.length, plan),
      ),
    solve: (): Promise<void> =>
      view(solveDeal, ({ index, verdict, plan }, { solution }) => {
        if (plan?.line.length) return solution(index, plan);
        markHelped();
        if (verdict === "wrong-aces") say(() => wordsOf(table, TABLE_TEXTS).verdicts[verdict]);
        else say(() => (verdict === "unknown" ? t().noProof : t().noSolution));
      }),
    /** Of the game on the table, or of the `earlier` moves that it had before a retry. The result stays as it was. */
    review: (earlier?: Line): Promise<void> =>
      view(
        (coach, _, { review }) => review(coach, earlier),
        (recording) => recording,
      ),
    loadStudy: async (): Promise<StudyMaker> => (await recordings()).study,
    grantRedeal(): void {
      markHelped();
      table.makeMoves(GRANTED_REDEAL);
      say(() => t().granted);
    },
    /** In a winning order where one is known, or else the best one for a redeal. It does not tell which. */
    placeAces(): Promise<void> {
      const place = (line: Line | null): void =>
        table.makeMoves(...(line?.filter(isAceMove) ?? placeFreeAces(state.value)));
      return whenAnswered(
        (coach): Promise<{ line: Line | null }> =>
          state.value.redeals > 0 ? coach.bestOf(state.value) : coach.advise(state.value),
        ({ line }) => place(line),
        () => place(null),
      );
    },
  };
}
