import { isClean } from "../../engine/history.ts";
import { printLink } from "../../engine/link.ts";
import type { Session } from "../../engine/session.ts";
import { asDealt } from "../../engine/setup.ts";
import type { AppState } from "../state/app.ts";
import { dealName, type Texts } from "../../kit/texts/index.ts";

const MOST_CROSSES = 6;

function marksOf(losses: number, isWon: boolean): string {
  return (losses > MOST_CROSSES ? `❌×${losses}` : "❌".repeat(losses)) + (isWon ? "✅" : "");
}

/** A mark for each try up to the first win. */
export function resultLine(t: Texts, { setup, tries, helped }: Session): string {
  const { game, level } = setup;
  const name = [game.name, dealName(t, setup), level && t.levels[level].toLowerCase()]
    .filter(Boolean)
    .join(", ");
  const [win] = tries.filter(({ result }) => result === "won").sort((a, b) => a.try - b.try);
  const losses = win ? win.try - 1 : tries.filter(({ result }) => result).length;
  if (!win && losses === 0) return `${name}: ${t.share.invitation}`;

  const best = Math.max(0, ...tries.map(({ score }) => score ?? 0));
  const remarks = [
    !win && best > 0 && `${best}/${game.fullScore}`,
    (win?.helped ?? helped) && t.helped,
    win && !game.isLuck && isClean(win) && t.share.clean,
  ];
  return [`${name}:`, marksOf(losses, !!win), ...remarks].filter(Boolean).join(" ");
}

export function share(app: AppState): Promise<void> {
  const session = app.play.session.value;
  // The suits of a won game would give the deal away.
  return sendLink(app, resultLine(app.i18n.texts.value, session), printLink(asDealt(session.setup)));
}

/** Through the phone's share sheet, or else the clipboard, or else a dialog to copy from. `link` may start at its `?`. */
export async function sendLink(app: AppState, text: string, link: string): Promise<void> {
  const { i18n, selection, dialogs } = app;
  const url = new URL(link, location.href).href;
  const sentFrom = dialogs.current.peek();
  const leaveDialog = (): void => void (dialogs.current.peek() === sentFrom && dialogs.close());
  try {
    if (navigator.share) return await navigator.share({ text, url }).then(leaveDialog);
  } catch (error) {
    // The player has closed the sheet, or has pressed again while it was opening.
    if (["AbortError", "InvalidStateError"].includes((error as Error).name)) return;
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    leaveDialog();
    selection.say(() => i18n.texts.value.share.copied);
  } catch {
    await dialogs.open(async () => (await import("./copy-by-hand.tsx")).copyDialog(`${text} ${url}`));
  }
}
