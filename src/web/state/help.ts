import { computed, signal } from "@preact/signals";
import { sameMove } from "../../cards/move.ts";
import { type Placement, ROWS } from "../../cards/place.ts";
import { arrangeAces, type GapsHint } from "../../games/gaps/coach.ts";
import { cellAt, type Move } from "../../play/game.ts";
import { rewind } from "../../play/session.ts";
import { dealKey } from "../../play/setup.ts";
import { rowHint } from "../../games/rimpiattino/insight.ts";
import type { RimpiattinoState } from "../../games/rimpiattino/rules.ts";
import type { Wording } from "../texts/index.ts";
import { advise, consult, gapsState } from "./advice.ts";
import { hinted, message, say, selected } from "./attention.ts";
import { run } from "./autoplay.ts";
import {
  advance,
  board,
  choices,
  deck,
  makeMoves,
  markHelped,
  outcome,
  session,
  setup,
  state,
} from "./table.ts";

function pointAt(move: Placement): Wording {
  const { from, to } = choices.value.find((choice) => sameMove(choice.move, move))!;
  hinted.value = [from, to];
  const cards = deck.value;
  return (t) => t.hints.move(t.theCard(cards, move.card), move);
}

function hintRow(position: RimpiattinoState): void {
  const held = selected.value && cellAt(board.value, selected.value)!.card;
  const isFaceUp = setup.value.game === "enigma";
  const hint = rowHint(setup.value.layout, position, held, isFaceUp);
  if (!hint) return;
  markHelped();

  const canUndo = session.value.moves.length > 0;
  const inSight: Wording = (t) => (canUndo ? t.hints.noRowInSight : t.hints.unwinnable);
  if (hint.kind === "hopeless") return say((t) => (isFaceUp ? inSight(t) : t.hints.noRow));
  const move = pointAt(hint.move);
  say((t) => t.hints[hint.kind === "forced" ? "forced" : isFaceUp ? "proven" : "peeked"](move(t)));
}

function showGapsHint(hint: GapsHint): void {
  markHelped();
  if (!("move" in hint)) {
    hinted.value = hint.kind === "go-back" ? "go-back" : null;
    return say((t) => (hint.kind === "go-back" ? t.hints.goBack : t.hints.hopeless));
  }
  if ("redeal" in hint.move) hinted.value = "redeal";
  const move: Wording = "redeal" in hint.move ? (t) => t.hints.redeal : pointAt(hint.move);
  say((t) => t.hints[hint.kind](move(t)));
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
  say((t) => t.hints.thinking);
  const answer = await question;
  if (state.value !== asked) return;
  message.value = answer === undefined ? { wording: (t) => t.hints.noSolver } : null;
  use(answer);
}

export async function giveHint(): Promise<void> {
  if (outcome.value === "won") return;
  if ("reserve" in state.value) return hintRow(state.value);
  await whenAnswered(
    consult((coach, states) => coach.hint(states)),
    (hint) => hint && showGapsHint(hint),
  );
}

export function goBackToWinnable(): Promise<void> {
  return whenAnswered(
    consult((coach, states) => coach.lastWinnable(states)),
    (index) => {
      if (index === null) say((t) => t.hints.nowhereBack);
      if (typeof index !== "number") return;
      const count = session.value.moves.length - index;
      advance({ ...rewind(session.value, index), helped: true });
      say((t) => t.hints.wentBack(count));
    },
  );
}

export function watchSolution(): Promise<void> {
  return whenAnswered(advise(), (advice) => {
    if (!advice) return;
    const { line, verdict } = advice;
    if (!line) return say((t) => (verdict === "unknown" ? t.hints.noProof : t.hints.unwinnable));
    markHelped();
    const first = session.value.moves.length;
    run({
      kind: "solution",
      next: (): Move | undefined => line[session.peek().moves.length - first],
      pause: () => 700,
    });
  });
}

/** In a winning order where one is known. That is not help. */
export function placeAces(): Promise<void> {
  return whenAnswered(advise(), (advice) => {
    const position = gapsState.value!;
    const free = position.deck.suits.filter((suit) => !position.heads.includes(suit));
    const anyOrder = ROWS.map((row) => position.heads[row - 1] ?? free.shift()).join("");
    makeMoves(
      ...(advice?.line?.filter((move) => "card" in move && move.place === 0) ??
        arrangeAces(position, anyOrder)),
    );
  });
}

const revealedDeal = signal<string | null>(null);

/** Whether the player has asked which arrangements win the deal on the table. */
export const isRevealed = computed(() => revealedDeal.value === dealKey(setup.value));

export function revealWinning(): void {
  markHelped();
  revealedDeal.value = dealKey(setup.value);
}
