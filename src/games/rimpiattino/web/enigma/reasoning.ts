import { batch, computed } from "@preact/signals";
import { type Card, suitOf } from "../../../../cards/card.ts";
import { indexOf, type Place } from "../../../../cards/place.ts";
import type { Heads } from "../../../../cards/suits.ts";
import type { Table } from "../../../../kit/table.ts";
import type { Scope } from "../../../../kit/view.ts";
import { type EnigmaHint, enigmaHint } from "../../enigma/hint.ts";
import { type EnigmaMove, type EnigmaState, type Note, supposedHeads } from "../../enigma/game.ts";
import { cellsOf, hasRowsOf, markOf, withSuit } from "../../enigma/notes.ts";
import { type Ring, ringsUnder } from "../../rings.ts";
import { ringsOfLoss } from "../../ruled-out.ts";
import { knownHeads, WIDTH } from "../../rules.ts";
import { traceOf } from "../../enigma/trace.ts";
import { cardAt } from "../reserve-play.ts";
import { makeBatch } from "./batches.ts";

export type EnigmaTable = Table<EnigmaState, EnigmaMove>;

/** The reply to a hint or to "Verifica". */
export type Feedback = EnigmaHint | { readonly kind: "wrong-answer"; readonly ring: Ring };

export type Reasoning = ReturnType<typeof createReasoning>;

const PLAY_OUT_PAUSE = 130;

/** The three ways to learn about an Enigma: following a card, taking a hint, and checking an answer. */
export function createReasoning(table: EnigmaTable, scope: Scope) {
  const { state, session, setup, selection, choices, outcome, autoplay } = table;
  /** The card being followed. `heads` holds the suits of the notes, plus the rows tried on the way, which are not saved. */
  const followed = scope.positionSignal<{ card: Card; heads: Heads } | null>(null);
  const feedback = scope.positionSignal<Feedback | null>(null);
  const supposed = computed(() => supposedHeads(state.value));
  const found = computed(() => (session.value.memo.ringsFound ?? []) as readonly Heads[]);
  /** The heads of a ring already found that the chosen suits close. */
  const knownRing = computed(() => found.value.find((heads) => hasRowsOf(supposed.value, heads)));

  const trace = computed(() => {
    if (selection.selected.value)
      return traceOf(state.value, supposed.value, cardAt(table, selection.selected.value));
    return followed.value && traceOf(state.value, followed.value.heads, followed.value.card);
  });

  /** The ring on show. */
  const ring = computed((): Ring | null => {
    if (outcome.value === "lost") return ringsOfLoss(setup.value.layout, state.value.heads)[0];
    if (trace.value) return trace.value.end === "ring" ? trace.value.ring : null;
    return (feedback.value && "ring" in feedback.value && feedback.value.ring) || null;
  });

  /** The heads to show: those supposed, but for the rows that the ring or the chain on show speaks of. */
  const heads = computed((): Heads => {
    const overlay = (ring.value ?? followed.value)?.heads ?? [];
    return overlay.reduce<Heads>(
      (shown, suit, index) => (suit ? withSuit(shown, { suit, row: index + 1 }) : shown),
      supposed.value,
    );
  });

  // A ring that has been shown once stays known.
  scope.effect(() => {
    const seen = ring.value?.heads;
    if (!seen || found.peek().some((known) => hasRowsOf(seen, known))) return;
    table.noteDiscovery({ ...session.peek().memo, ringsFound: [...found.peek(), seen] });
  });

  // Taking a reserve card drops the chain and the feedback on show.
  scope.effect(
    () => void (selection.selected.value && batch(() => (followed.value = feedback.value = null))),
  );

  function showOnly(show: () => void): void {
    batch(() => {
      table.selection.clear();
      show();
    });
  }

  /** A tap on a place where the chain may go on tries that row. A tap on the chain's first card forgets the rows tried, or else the chain. */
  function follow(at: Place): void {
    const card = cardAt(table, at);
    const [before, chain] = [followed.value, trace.value];
    const fresh = { card, heads: knownHeads(supposed.value) };
    showOnly(() => {
      if (card === before?.card) followed.value = hasRowsOf(fresh.heads, before.heads) ? null : fresh;
      else if (before && chain?.end === "open" && chain.forks.includes(indexOf(at, WIDTH))) {
        const tried = withSuit(before.heads, { suit: suitOf(chain.last), row: at.row });
        followed.value = { card: before.card, heads: knownHeads(tried) };
      } else followed.value = fresh;
    });
  }

  const isSolving = computed(() => outcome.value === "playing" && !autoplay.script.value);

  /** The last hint chooses the suits in the grid, so that "Verifica" finds them there. */
  function hint(): void {
    if (!isSolving.value) return;
    const given = enigmaHint(setup.value.layout, state.value, found.value);
    table.markHelped();
    if (given.kind === "answer") {
      const notes = cellsOf(given.suits)
        .filter((cell) => markOf(state.value, cell) !== "chosen")
        .map((cell): Note => ({ mark: "chosen", ...cell }));
      makeBatch(table, notes);
    }
    showOnly(() => (feedback.value = given));
  }

  /** Checks four chosen suits. The same wrong answer counts once for as long as it is on show. */
  function verify(): void {
    const answered = supposed.value;
    const [shortest] = ringsUnder(setup.value.layout, answered);
    if (!shortest) return playOut(answered);
    if (feedback.value?.kind === "wrong-answer") return;
    table.countWrongAnswer();
    showOnly(() => (feedback.value = { kind: "wrong-answer", ring: shortest }));
  }

  const playOut = (answered: Heads): void =>
    autoplay.run({
      next: () =>
        choices.value.find(({ from, to }) => answered[to.row - 1] === suitOf(cardAt(table, from)))?.move,
      pause: () => PLAY_OUT_PAUSE,
    });

  return { supposed, found, knownRing, trace, ring, heads, feedback, isSolving, follow, hint, verify };
}
