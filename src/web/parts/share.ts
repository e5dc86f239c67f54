import { addressOf } from "../../engine/address.ts";
import { printLink } from "../../engine/link.ts";
import { asDealt } from "../../engine/setup.ts";
import { nameOf } from "../../engine/variant.ts";
import { dealName } from "../../kit/texts/index.ts";
import type { AppState } from "../state/app.ts";

/** Resolves to whether the text and its link have gone. `link` starts at its `?`. */
export type Delivery = (app: AppState, text: string, link: string) => Promise<boolean>;

/** One text, since some apps keep only the text of a share and others only its link. */
function withLink({ games, i18n }: AppState, text: string, link: string): string {
  return `${text}\n${new URL(addressOf(link, games, i18n.language.value), document.baseURI)}`;
}

/** Closes the dialog that is open now, unless another has taken its place by then. */
function dialogCloser({ dialogs }: AppState): () => void {
  const sentFrom = dialogs.current.peek();
  return () => void (dialogs.current.peek() === sentFrom && dialogs.close());
}

/** To the clipboard, or else to a dialog to copy from. */
export const copyLink: Delivery = async (app, text, link) => {
  const [message, closeDialog] = [withLink(app, text, link), dialogCloser(app)];
  try {
    await navigator.clipboard.writeText(message);
    closeDialog();
    app.selection.say(() => app.i18n.texts.value.share.copied);
  } catch {
    await app.dialogs.open(async () => (await import("./copy-by-hand.tsx")).copyDialog(message));
  }
  return true;
};

/** Through the share sheet. Where there is none, or it fails, the text is copied. */
export const sendLink: Delivery = async (app, text, link) => {
  const closeDialog = dialogCloser(app);
  if (!navigator.share) return copyLink(app, text, link);
  try {
    await navigator.share({ text: withLink(app, text, link) });
    closeDialog();
    return true;
  } catch (error) {
    // The player has closed the sheet, or has pressed again while it was opening.
    if (["AbortError", "InvalidStateError"].includes((error as Error).name)) return false;
    return copyLink(app, text, link);
  }
};

/** The deal on the table as it was dealt, with nothing of the player's game. */
export function shareDeal(app: AppState, deliver = sendLink): Promise<boolean> {
  const t = app.i18n.texts.value;
  const setup = asDealt(app.play.setup.value);
  return deliver(app, `${nameOf(setup)}, ${dealName(t, setup)}: ${t.share.invitation}`, printLink(setup));
}
