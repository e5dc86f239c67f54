import { X } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import type { Notice } from "../state/notices.ts";

/** The first of the notices that `shows` picks. It lies in the flow of the page, so that it covers nothing. */
export function Notices({ shows }: { shows: (notice: Notice) => boolean }): JSX.Element | null {
  const { notices, i18n } = useApp();
  const notice = notices.list.value.find(shows);
  if (!notice) return null;
  const { topic, wording, action } = notice;
  return (
    <div class="notice">
      <p role="alert">{wording()}</p>
      {action && <Button label={action.label()} onClick={() => (notices.dismiss(topic), action.run())} />}
      <Button
        class="icon quiet"
        icon={X}
        label={i18n.texts.value.buttons.close}
        onClick={() => notices.dismiss(topic)}
      />
    </div>
  );
}
