import { useSignal } from "@preact/signals";
import { ClipboardPaste } from "lucide-preact";
import type { JSX } from "preact";
import { GameError } from "../../cards/error.ts";
import { LinkError } from "../../engine/link.ts";
import { Button } from "../../kit/button.tsx";
import { Fault, Sheet } from "../../kit/sheet.tsx";
import { usePage } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import { ERROR_TEXTS, wordError, wordLinkError } from "../texts/errors.ts";
import { prepare as prepareDialog, useDialogTexts } from "./texts/index.ts";

// On an iPhone a chat opens its links in Safari, whose storage the installed game cannot see.

export const prepare = (app: AppState): Promise<unknown> =>
  Promise.all([prepareDialog(app), app.i18n.loadTexts(ERROR_TEXTS)]);

export default function OpenLink(): JSX.Element {
  const { app, openLink } = usePage();
  const { openLink: t, titles } = useDialogTexts();
  const message = useSignal("");
  const fault = useSignal("");

  async function open(): Promise<void> {
    fault.value = "";
    try {
      await openLink(message.value);
    } catch (error) {
      if (error instanceof LinkError) fault.value = wordLinkError(app.i18n.textsOf(ERROR_TEXTS), error);
      else if (error instanceof GameError) fault.value = wordError(app.i18n.textsOf(ERROR_TEXTS), error);
      else await app.notices.report(error);
    }
  }

  async function paste(): Promise<void> {
    try {
      message.value = await navigator.clipboard.readText();
    } catch {
      fault.value = t.cannotPaste;
      return;
    }
    await open();
  }

  return (
    <Sheet name="open-link" title={titles.openLink}>
      <label class="field">
        {t.label}
        <textarea
          rows={3}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          aria-describedby="link-help"
          aria-invalid={fault.value !== ""}
          value={message.value}
          onInput={({ currentTarget }) => ((message.value = currentTarget.value), (fault.value = ""))}
        />
      </label>
      {fault.value && <Fault>{fault.value}</Fault>}
      <div class="row">
        <Button
          class={message.value ? "" : "primary"}
          icon={ClipboardPaste}
          label={t.paste}
          onClick={paste}
        />
        <Button class={message.value ? "primary" : ""} label={t.open} onClick={open} />
      </div>
      <p id="link-help" class="note">
        {t.help}
      </p>
    </Sheet>
  );
}
