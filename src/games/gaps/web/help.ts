import { sameMove } from "../../../cards/move.ts";
import { type Placement, ROWS } from "../../../cards/place.ts";
import { rewind } from "../../../engine/session.ts";
import type { Scope } from "../../../web/state/view.ts";
import type { Wording } from "../../../web/texts/index.ts";
import { arrangeAces, type GapsHint } from "../coach.ts";
import { createAdviser, type GapsTable } from "./advice.ts";
import { TABLE_TEXTS } from "./texts/index.ts";

export type Help = ReturnType<typeof createHelp>;

/** What the solver does for the player when asked. */
export function createHelp(table: GapsTable, scope: Scope) {
  const { state, session, say, markHelped } = table;
  const { verdict, consult, advise } = createAdviser(table, scope);
  const t = () => table.textsOf(TABLE_TEXTS).hints;
  const hintedButton = scope.passing<"redeal" | "go-back" | null>(null);

  function pointAt(move: Placement): Wording {
    const { from, to } = table.choices.value.find((choice) => sameMove(choice.move, move))!;
    table.hinted.value = [from, to];
    const { deck } = state.value;
    return () => t().move(table.texts.value.theCard(deck, move.card), move);
  }

  function showHint(hint: GapsHint): void {
    markHelped();
    if (!("move" in hint)) {
      hintedButton.value = hint.kind === "go-back" ? "go-back" : null;
      return say(() => (hint.kind === "go-back" ? t().goBack : t().hopeless));
    }
    if ("redeal" in hint.move) hintedButton.value = "redeal";
    const move: Wording = "redeal" in hint.move ? () => t().redeal : pointAt(hint.move);
    say(() => t()[hint.kind](move()));
  }

  /**
   * Says that the solver is at work, then uses its answer, which is undefined if it failed.
   * The position is checked right before: another answer to the same search may just have changed it.
   */
  async function whenAnswered<T>(
    question: Promise<T | undefined>,
    use: (answer: T | undefined) => void,
  ): Promise<void> {
    const asked = state.value;
    say(() => t().thinking);
    const answer = await question;
    if (state.value !== asked) return;
    table.message.value = answer === undefined ? { wording: () => t().noSolver } : null;
    use(answer);
  }

  return {
    verdict,
    hintedButton,
    giveHint: (): Promise<void> =>
      whenAnswered(
        consult((coach, states) => coach.hint(states)),
        (hint) => hint && showHint(hint),
      ),
    goBackToWinnable: (): Promise<void> =>
      whenAnswered(
        consult((coach, states) => coach.lastWinnable(states)),
        (index) => {
          if (index === null) say(() => t().nowhereBack);
          if (typeof index !== "number") return;
          const count = session.value.moves.length - index;
          markHelped();
          table.advance(rewind(session.value, index));
          say(() => t().wentBack(count));
        },
      ),
    watchSolution: (): Promise<void> =>
      whenAnswered(advise(), (advice) => {
        if (!advice) return;
        const { line, verdict } = advice;
        if (!line) return say(() => (verdict === "unknown" ? t().noProof : t().unwinnable));
        markHelped();
        const first = session.value.moves.length;
        table.autoplay.run({
          name: "solution",
          isLesson: true,
          next: () => line[session.peek().moves.length - first],
          pause: () => 700,
        });
      }),
    /** In a winning order where one is known. That is not help. */
    placeAces: (): Promise<void> =>
      whenAnswered(advise(), (advice) => {
        const { deck, heads } = state.value;
        const free = deck.suits.filter((suit) => !heads.includes(suit));
        const anyOrder = ROWS.map((row) => heads[row - 1] ?? free.shift()).join("");
        table.makeMoves(
          ...(advice?.line?.filter((move) => "card" in move && move.place === 0) ??
            arrangeAces(state.value, anyOrder)),
        );
      }),
  };
}
