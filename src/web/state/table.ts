import { batch, computed, signal } from "@preact/signals";
import type { Move } from "../../play/game.ts";
import { GAMES } from "../../play/games/index.ts";
import { recordOf } from "../../play/record.ts";
import { begin, isLeft, outcomeOf, play, resume, type Session, stateOf } from "../../play/session.ts";
import { deckOf, numberedSetup } from "../../play/setup.ts";
import { onOutsideChange } from "../storage/local.ts";
import { storeRecord } from "../storage/records.ts";
import { loadSave, markLastPlayed, storeSave } from "../storage/saves.ts";
import { clearAttention } from "./attention.ts";
import { isRunning, lap, sinceLap } from "./stopwatch.ts";

export const randomDeal = (): number => crypto.getRandomValues(new Uint32Array(1))[0] || 1;

/** The game on the table. It starts as a first visit's. */
export const session = signal<Session>(begin(numberedSetup("rimpiattino", randomDeal())));

export const setup = computed(() => session.value.setup);
export const game = computed(() => GAMES[setup.value.game]);
export const deck = computed(() => deckOf(setup.value.game));
export const state = computed(() => stateOf(session.value));
export const board = computed(() => game.value.board(state.value));
export const choices = computed(() => game.value.choices(state.value));
export const outcome = computed(() => game.value.outcome(state.value));

function show(next: Session): void {
  // An Enigma is mostly solved before its first move.
  const hasBegun = next.tryId !== null || next.setup.game === "enigma";
  lap(!document.hidden && hasBegun && outcomeOf(next) === "playing");
  batch(() => {
    if (stateOf(next) !== state.peek()) clearAttention();
    session.value = next;
  });
}

/** Stores and shows the next step of the game on the table, and its record if this step decides it. */
export function advance(step: Session): void {
  const now = new Date();
  const hasMoved = step.tryId !== null && stateOf(step) !== state.peek();
  const next = {
    ...step,
    elapsed: step.elapsed + sinceLap(),
    updated: +now,
    played: hasMoved ? +now : step.played,
  };
  const result = outcomeOf(next);
  const record = hasMoved && result !== "playing" && !isLeft(next) && recordOf(next, result, now);
  if (record) storeRecord(record);
  storeSave(next);
  markLastPlayed(next.setup);
  show(next);
}

/** The game on the table, with its clock brought up to date. */
export function settledSession(): Session {
  if (isRunning()) advance(session.peek());
  return session.peek();
}

/** Puts another game on the table. */
export function lay(other: Session): void {
  settledSession();
  lap(false);
  const next = { ...other, updated: Date.now() };
  storeSave(next);
  markLastPlayed(next.setup);
  show(next);
}

const freshTryId = (): string => `${Date.now().toString(36).padStart(9, "0")}-${randomDeal().toString(36)}`;

export function makeMoves(...moves: readonly Move[]): void {
  advance(moves.reduce((current, move) => play(current, move, freshTryId()), session.peek()));
}

export function markHelped(): void {
  if (!session.peek().helped) advance({ ...session.peek(), helped: true });
}

/** Follows what another tab, or an import, has done to this same table. */
export function catchUp(): void {
  const stored = loadSave(setup.peek());
  if (stored && stored.updated !== session.peek().updated) show(resume(stored));
  else if (!isRunning()) show(session.peek());
}

onOutsideChange(catchUp);
document.addEventListener("visibilitychange", () => document.hidden && settledSession());
