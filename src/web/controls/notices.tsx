import type { JSX } from "preact";
import { CloseButton } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import type { Notice } from "../state/notices.ts";

interface NoticesProps {
  shows: (notice: Notice) => boolean;
  isInDialog?: boolean;
}

/** The first of the notices that `shows` picks. It may borrow the room of the guidance, but never of a result. */
export function Notices({ shows, isInDialog }: NoticesProps): JSX.Element | null {
  const { notices, play } = useApp();
  const notice = notices.list.value.find(shows);
  if (!notice) return null;
  const { topic, wording } = notice;
  return (
    <div class={`notice ${!isInDialog && play.outcome.value === "playing" ? "in-play" : ""}`}>
      <p role="alert">{wording()}</p>
      <CloseButton onClick={() => notices.dismiss(topic)} />
    </div>
  );
}
