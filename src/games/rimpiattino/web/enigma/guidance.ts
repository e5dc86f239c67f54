import { rankOf, suitOf } from "../../../../cards/card.ts";
import { placeAt } from "../../../../cards/place.ts";
import { canUndo } from "../../../../engine/session.ts";
import { hasRowsOf, stillOpen } from "../../enigma/notes.ts";
import type { Ring } from "../../rings.ts";
import { knownHeads, WIDTH } from "../../rules.ts";
import type { Trace } from "../../enigma/trace.ts";
import { theCard } from "../reserve-play.ts";
import type { Feedback, EnigmaTable, Reasoning } from "./reasoning.ts";
import { ENIGMA_TEXTS } from "./texts/index.ts";

/** Enigma's line of guidance, while no reserve card is held. */
export function guidanceOf(table: EnigmaTable, reasoning: Reasoning): string {
  const { trace, ring, feedback, found, knownRing, supposed } = reasoning;
  const t = table.i18n.textsOf(ENIGMA_TEXTS);
  const { layout, options, level } = table.setup.value;
  const wayBack = options.suits ? t.wayBack.restart : canUndo(table.session.value) ? t.wayBack.undo : "";

  const told = ({ indexes, heads }: Ring): string =>
    t.ring(
      heads,
      indexes.map((index) => theCard(table, layout[index])),
    );

  function ofTrace(chain: Trace): string {
    const the = theCard(table, chain.last);
    if (chain.end === "ring") return t.trace.ring(chain.ring.indexes.length, chain.ring.heads);
    if (chain.end === "home") return t.trace.home(the);
    if (chain.end !== "open")
      return chain.indexes.length > 1 ? t.trace.king(the, chain.indexes.length) : t.trace.isKing;
    if (chain.forks.length === 0) return t.trace.noRow(the, suitOf(chain.last));
    return t.trace.open(the, rankOf(chain.last), placeAt(chain.indexes[0], WIDTH).place);
  }

  function ofFeedback(given: Feedback): string {
    switch (given.kind) {
      case "ring":
        return told(given.ring);
      case "wrong-answer":
        return `${t.wrongAnswer} ${told(given.ring)}`;
      case "wrong-rows":
        return `${given.ring ? t.ruledOut(given.ring.heads) : t.wrongRows} ${wayBack}`;
      case "wrong-cross":
        return t.wrongCross(given.cell.suit, given.cell.row);
      case "answer":
        return t.answer(given.suits);
      case "unwinnable":
        return t.unwinnable;
    }
  }

  if (table.outcome.value === "won") return "";
  if (table.outcome.value === "lost") return `${t.ruledOut(ring.value!.heads)} ${wayBack}`;
  if (table.autoplay.script.value) return t.playingOut;
  if (trace.value) return ofTrace(trace.value);
  if (feedback.value) return ofFeedback(feedback.value);
  const played = found.value.find((heads) => hasRowsOf(knownHeads(table.state.value.heads), heads));
  if (played) return `${t.ruledOut(played)} ${wayBack}`;
  if (knownRing.value) return t.known(knownRing.value);
  if (!supposed.value.includes(null)) return t.ready;
  const open = stillOpen(table.state.value, found.value).length;
  if (open === 1) return t.oneLeft;
  if (open === 0) return table.state.value.heads.some(Boolean) ? `${t.noneLeft} ${wayBack}` : t.noneLeft;
  return level === "easy" ? t.easyGoal : t.goal;
}
