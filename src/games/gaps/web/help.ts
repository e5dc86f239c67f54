import { batch } from "@preact/signals";
import { sameMove } from "../../../cards/move.ts";
import type { Scope } from "../../../kit/view.ts";
import type { Recording, StudyMaker } from "../../../kit/viewer.ts";
import { type Coach, type GapsHint, type WayBack, wayBackOf } from "../coach.ts";
import type { Played } from "../played.ts";
import { GRANTED_REDEAL, isAceMove, isCardMove, type Line, placeFreeAces } from "../moves.ts";
import type { Ruling } from "../ruling.ts";
import { createAdviser, judge, type Judgement, type Question } from "./adviser.ts";
import { wordHint } from "./hint-words.ts";
import { createLiveVerdict } from "./live-verdict.ts";
import type { Recordings } from "./study/recordings.ts";
import { type GapsTable, theCard, wordsOf } from "./table.ts";
import { TABLE_TEXTS } from "./texts/index.ts";

export type Help = ReturnType<typeof createHelp>;

/** What the solver does for the player when asked. All but placing the aces counts as help. */
export function createHelp(table: GapsTable, scope: Scope) {
  const { state, session, say, markHelped, autoplay } = table;
  const adviser = createAdviser(table, scope);
  const shownVerdict = createLiveVerdict(table, scope, adviser);
  const hintedButton = scope.positionSignal<"redeal" | "go-back" | null>(null);
  const t = () => wordsOf(table, TABLE_TEXTS).hints;

  /** Says that the solver is at work, then uses its answer. */
  function whenAnswered<T>(
    question: Question<T>,
    use: (answer: T) => unknown,
    onFailure = (): void => say(() => t().noSolver),
  ): Promise<void> {
    autoplay.stop();
    say(() => t().thinking);
    return adviser.ask(question, (answer) => {
      table.selection.select(null);
      return answer === null ? onFailure() : use(answer);
    });
  }

  function showVerdict(finding: Judgement): void {
    markHelped();
    shownVerdict.value = { finding, position: state.value };
  }

  function showHint(hint: GapsHint): void {
    const { advice, finding } = hint;
    markHelped();
    if (finding) showVerdict(finding);
    const choice = table.choices.value.find(({ move }) => sameMove(move, advice.line[0]));
    table.selection.hinted.value = choice ? [choice.from, choice.to] : [];
    if (finding && wayBackOf(finding)) hintedButton.value = "go-back";
    else if (!choice && state.value.redeals > 0) hintedButton.value = "redeal";
    say(() => wordHint(table, hint));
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
        return isBlamed ? `${back} ${t().avoid(theCard(table, mistake.card))}` : back;
      });
    });
  }

  /** The viewer's part of this game loads when it is first wanted. */
  const recordings = async (): Promise<Recordings> =>
    (await import("./study/recordings.ts")).loadRecordings(table, adviser, goBackBy);

  /** It is help only once it shows. */
  async function view(recording: Recording): Promise<void> {
    say(() => t().thinking);
    if (await table.viewer.open(recording)) markHelped();
    else table.selection.select(null);
  }

  /** Shows the rest of the game or, if there is none to show, the deal from its first move. */
  async function solveDeal(coach: Coach, { states }: Played): Promise<Recording | Ruling["verdict"]> {
    for (const index of [states.length - 1, 0]) {
      const { verdict } = await coach.decide(states[index]);
      const advice =
        (verdict === "winnable" || states[index].redeals > 0) && (await coach.advise(states[index]));
      if (advice && advice.line.length > 0) return (await recordings()).solution(index, advice);
    }
    return (await coach.decide(states[0])).verdict;
  }

  return {
    shownVerdict,
    hintedButton,
    askVerdict: (): Promise<void> => whenAnswered(judge, showVerdict),
    giveHint: (): Promise<void> => whenAnswered((coach, played) => coach.hint(played), showHint),
    goBack: (): Promise<void> =>
      whenAnswered(judge, (finding) => {
        const wayBack = wayBackOf(finding);
        return wayBack ? goBackBy(wayBack) : showVerdict(finding);
      }),
    solve: (): Promise<void> =>
      whenAnswered(solveDeal, (answer) => {
        if (typeof answer !== "string") return view(answer);
        markHelped();
        if (answer === "wrong-aces") say(() => wordsOf(table, TABLE_TEXTS).verdicts[answer]);
        else say(() => (answer === "unknown" ? t().noProof : t().noSolution));
      }),
    /** Of the game on the table, or of the `earlier` moves that it had before a retry. The result stays as it was. */
    review: (earlier?: Line): Promise<void> =>
      whenAnswered(async (coach) => (await adviser.waitFor(recordings)).review(coach, earlier), view),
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
          state.value.redeals > 0 ? coach.advise(state.value) : coach.decide(state.value),
        ({ line }) => place(line),
        () => place(null),
      );
    },
  };
}
