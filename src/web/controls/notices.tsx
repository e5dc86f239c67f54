import { X } from "lucide-preact";
import type { JSX } from "preact";
import { dismiss, notices } from "../state/notices.ts";
import { texts } from "../texts/index.ts";
import { Button } from "./button.tsx";

/** One at a time, and in the flow of the page, so that none covers a card. */
export function Notices(): JSX.Element | null {
  const [notice] = notices.value;
  if (!notice) return null;
  return (
    <div class="notice">
      <p role="alert">{notice(texts.value)}</p>
      <Button class="icon quiet" icon={X} label={texts.value.buttons.close} onClick={() => dismiss(notice)} />
    </div>
  );
}
