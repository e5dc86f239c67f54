import type { JSX } from "preact";
import { rankOf } from "../../cards/card.ts";
import { type Place, samePlace } from "../../cards/place.ts";
import { cellAt, cellsOf } from "../../play/game.ts";
import { tryNumber } from "../../play/session.ts";
import { message, selected } from "../state/attention.ts";
import { autoplay } from "../state/autoplay.ts";
import { lesson } from "../state/lessons.ts";
import { board, choices, deck, game, outcome, session } from "../state/table.ts";
import { chain, rings } from "../table/view.ts";
import { texts, type Texts } from "../texts/index.ts";

function result(t: Texts): string {
  const tries = tryNumber(session.value);
  if (outcome.value === "lost") return t.results.lost;
  return t.results.won(
    tries > 1 || (tries === 1 && board.value.trayHolds === "reserve") ? t.atTry(tries) : null,
  );
}

function whyLost(t: Texts): string {
  if (rings.value) return t.results.rings(rings.value.rings.flat().length, rings.value.rings.length);
  const wrong = cellsOf(board.value).find(({ look }) => look === "wrong")?.card;
  return wrong ? t.results.outOfPlace(t.theCard(deck.value, wrong)) : t.results.blocked;
}

function whileHolding(t: Texts, at: Place): string {
  const { card } = cellAt(board.value, at)!;
  if (!card || (board.value.trayHolds === "aces" && rankOf(card) > 1)) return t.holding.either;
  const the = t.theCard(deck.value, card);
  if (board.value.trayHolds === "aces") return t.holding.ace(the);
  const rows = choices.value.filter(({ from }) => samePlace(from, at)).length;
  return rows > 1 ? t.holding.chooseRow(the, rankOf(card)) : t.holding.place(the);
}

function guidance(t: Texts): string {
  if (message.value) return message.value.wording(t);
  if (outcome.value !== "playing") return outcome.value === "lost" ? whyLost(t) : "";
  if (autoplay.value?.kind === "solution") return t.hints.watching;
  if (chain.value && !selected.value) return t.chains[chain.value.end](chain.value.length);
  if (lesson.value) return t.lessons[lesson.value];
  return selected.value ? whileHolding(t, selected.value) : t.prompts[board.value.task];
}

/** What the eye saw of the last move, for those who listen. */
function lastMove(t: Texts): string {
  const { moves, states } = session.value;
  const move = moves.at(-1);
  if (!move || "redeal" in move || selected.value || message.value) return "";
  const the = (at: Place): string => t.theCard(deck.value, cellAt(board.value, at)!.card!);
  if ("turn" in move) return t.turned(the(move.turn));
  if (board.value.trayHolds === "aces") return t.moved(the(move), move);
  const slot = game.value.board(states[states.length - 2]).tray.find(({ card }) => card === move.card)!;
  return t.turned(the(slot.at));
}

/** One line that says what to do now, why a move was refused, or how the game ended. */
export function Status(): JSX.Element {
  const t = texts.value;
  const line = guidance(t);
  const look = message.value?.refusedAt
    ? "refusal"
    : lesson.value && line === t.lessons[lesson.value]
      ? `lesson ${lesson.value}`
      : "";
  return (
    <div class="status" role="status">
      <p class={look}>
        <span class="unseen">{lastMove(t)} </span>
        {outcome.value !== "playing" && <strong>{result(t)} </strong>}
        {line}
      </p>
    </div>
  );
}
