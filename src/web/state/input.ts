import { batch } from "@preact/signals";
import { type Place, samePlace } from "../../cards/place.ts";
import { cellAt, TRAY } from "../../play/game.ts";
import { drop, type Intent, tap } from "../../play/gesture.ts";
import { undo } from "../../play/session.ts";
import { pencilNext } from "../../games/rimpiattino/insight.ts";
import { sound } from "../table/sound.ts";
import { wordRefusal } from "../texts/errors.ts";
import { clearAttention, message, selected, showsRings, traced } from "./attention.ts";
import { settings } from "./settings.ts";
import { advance, board, deck, game, makeMoves, outcome, session, setup, state } from "./table.ts";

// Tap, drag and keyboard all end here.

function act(intent: Intent, at: Place): void {
  if ("move" in intent) makeMoves(intent.move);
  else if ("select" in intent) select(intent.select);
  else {
    message.value = {
      wording: wordRefusal(deck.value, setup.value.options.fill, intent.refusal),
      refusedAt: at,
    };
    sound("refusal");
  }
}

export function select(at: Place | null): void {
  batch(() => {
    message.value = null;
    traced.value = null;
    selected.value = at;
  });
}

/** In Enigma a tap can also be a way to think: on a free head it pencils a suit, on a card it shows the chain. */
function ponder(at: Place): boolean {
  if (setup.value.game !== "enigma" || at.row === TRAY) return false;
  const { heads } = state.value;
  if (at.place === 0) {
    if (!heads[at.row - 1])
      advance({ ...session.value, pencilled: pencilNext(heads, session.value.pencilled, at.row) });
    return true;
  }
  if (selected.value || cellAt(board.value, at)?.look !== "unplaced") return false;
  message.value = null;
  traced.value = traced.value && samePlace(traced.value, at) ? null : at;
  return true;
}

export function tapAt(at: Place): void {
  if (showsRings.value) traced.value = at;
  if (outcome.value !== "playing" || !cellAt(board.value, at) || ponder(at)) return;
  act(tap(game.value, state.value, selected.value, at, settings.value.quick), at);
}

export function dropAt(from: Place, to: Place): void {
  act(drop(game.value, state.value, from, to), to);
}

export function cancelSelection(): void {
  batch(clearAttention);
}

export function undoMove(): void {
  const before = undo(session.value);
  if (before !== session.value) advance(before);
}

export function redoMove(): void {
  const [next] = session.value.undone;
  if (next) makeMoves(next);
}
