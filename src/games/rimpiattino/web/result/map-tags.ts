import { type Arrangement, fits, type Heads, movesEverySuit } from "../../../../cards/suits.ts";
import type { Try } from "../../../../engine/history.ts";
import { currentTry, type Session } from "../../../../engine/session.ts";
import { knownHeads } from "../../rules.ts";

export type Tag = "played" | "tried" | "ruledOut" | "nine" | "wins" | "loses";

/** A try has been at an arrangement only if it was played to its end, and gave some suit a row. */
const hasSuitsToShow = (own: Try): own is Try & { heads: Heads } =>
  (own.result === "won" || own.result === "lost") && !!own.heads?.some(Boolean);

/** What the map says of an arrangement. `winning` is null until the player asks for it. */
export function tagsOf(
  suits: Arrangement,
  session: Session,
  possible: readonly Arrangement[],
  winning: readonly Arrangement[] | null,
): Tag[] {
  const finished = session.tries.filter(hasSuitsToShow);
  const last = finished.find((own) => own === currentTry(session));
  const fitting = finished.filter(({ heads }) => fits(suits, heads));
  const isPossible = possible.includes(suits);
  const tags: Tag[] = [];
  if (fitting.length > 0) tags.push(last && fitting.includes(last) ? "played" : "tried");
  if (last && !fitting.includes(last) && movesEverySuit(suits, knownHeads(last.heads))) tags.push("nine");
  if (!isPossible && !winning) tags.push("ruledOut");
  if (winning) tags.push(winning.includes(suits) ? "wins" : "loses");
  else if (fitting.some(({ result }) => result === "won")) tags.push("wins");
  return tags;
}
