import { printLink } from "../../engine/link.ts";
import { isClean, type Save, type Try } from "../../engine/session.ts";
import { asDealt } from "../../engine/setup.ts";
import type { AppState } from "../state/app.ts";
import { dealName, type Texts } from "../../kit/texts/index.ts";

const MOST_CROSSES = 6;

function marksOf(losses: number, isWon: boolean): string {
  return (losses > MOST_CROSSES ? `❌×${losses}` : "❌".repeat(losses)) + (isWon ? "✅" : "");
}

/** A mark for each try up to the first win. A loss that was undone, and a wrong answer, have one too. */
export function resultLine(t: Texts, { setup, tries, tryId, helped, setbacks }: Save): string {
  const { game, level } = setup;
  const name = [game.name, dealName(t, setup), level && t.levels[level].toLowerCase()]
    .filter(Boolean)
    .join(", ");
  const win = tries.find(({ result }) => result === "won");
  const told = win ? tries.slice(0, tries.indexOf(win) + 1) : tries;
  const lossesOf = (own: Try): number => (own.setbacks ?? 0) + Number(!!own.result && own !== win);
  const losses = told.reduce((sum, own) => sum + lossesOf(own), win || tryId ? 0 : setbacks);
  if (!win && losses === 0) return `${name}: ${t.share.invitation}`;

  const best = Math.max(0, ...told.map(({ score }) => score ?? 0));
  const remarks = [
    !win && best > 0 && `${best}/${game.fullScore}`,
    (win?.helped ?? helped) && t.helped,
    win && !game.isLuck && isClean(win) && t.share.clean,
  ];
  return [`${name}:`, marksOf(losses, !!win), ...remarks].filter(Boolean).join(" ");
}

export async function share({ play, i18n, selection, notices }: AppState): Promise<void> {
  // The suits of a won game would give the deal away.
  const url = new URL(printLink(asDealt(play.session.value.setup)), location.href).href;
  const text = resultLine(i18n.texts.value, play.session.value);
  try {
    if (navigator.share) return await navigator.share({ text, url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    selection.say(() => i18n.texts.value.share.copied);
  } catch {
    notices.retract("share");
    notices.showOnce({
      topic: "share",
      wording: () => `${i18n.texts.value.share.copyByHand} ${text} ${url}`,
    });
  }
}
