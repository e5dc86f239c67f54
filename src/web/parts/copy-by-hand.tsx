import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Sheet } from "../../kit/sheet.tsx";
import { useApp } from "./page.tsx";

function CopyByHand({ message }: { message: string }): JSX.Element {
  const t = useApp().i18n.texts.value;
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    field.current!.focus();
    field.current!.select();
  }, []);
  return (
    <Sheet name="copy" title={t.buttons.share}>
      <label class="field">
        {t.share.copyByHand}
        <textarea ref={field} rows={7} readOnly value={message} />
      </label>
    </Sheet>
  );
}

/** For a browser with no share sheet that refuses the clipboard, as some inside chat apps do. */
export const copyDialog = (message: string): { default: FunctionComponent } => ({
  default: () => <CopyByHand message={message} />,
});
