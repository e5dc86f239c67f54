import { printLink } from "../../engine/link.ts";
import { asDealt } from "../../engine/setup.ts";
import { dealName } from "../../kit/texts/index.ts";
import type { AppState } from "../state/app.ts";

/** The deal on the table as it was dealt, with nothing of the player's game. */
export function shareDeal(app: AppState): Promise<void> {
  const t = app.i18n.texts.value;
  const setup = asDealt(app.play.setup.value);
  return sendLink(app, `${setup.game.name}, ${dealName(t, setup)}: ${t.share.invitation}`, printLink(setup));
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
