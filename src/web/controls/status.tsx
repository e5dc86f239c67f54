import { X } from "lucide-preact";
import type { JSX } from "preact";
import { currentTry, isClean, tryNumber } from "../../engine/session.ts";
import { Button } from "../../kit/button.tsx";
import { useTable } from "../parts/context.ts";
import type { Table } from "../state/table.ts";

function headline({ texts, session, game, outcome }: Table): string {
  const t = texts.value;
  const tries = tryNumber(session.value);
  if (outcome.value === "lost") return t.results.lost;
  return t.results.won(tries > 1 || (tries === 1 && game.value.isLuck) ? t.atTry(tries) : null);
}

function praise({ texts, session, game, outcome }: Table): string {
  const own = currentTry(session.value);
  return outcome.value === "won" && !game.value.isLuck && !session.value.setup.stage && own && isClean(own)
    ? texts.value.results.clean
    : "";
}

/** One line that says what to do now, why a move was refused, or how the game ended. */
export function Status(): JSX.Element {
  const table = useTable();
  const { message, outcome, view, selected } = table;
  const lesson = message.value ? null : table.lesson.value;
  const look = message.value?.refusedAt ? "refusal" : lesson ? `lesson at-${lesson.pointsAt}` : "";
  return (
    <div class="status" role="status">
      <p class={look}>
        <span class="unseen">{!selected.value && !message.value && view.value.lastMove?.()} </span>
        {outcome.value !== "playing" && <strong>{headline(table)} </strong>}
        {message.value?.wording() ?? lesson?.text ?? `${view.value.guidance()} ${praise(table)}`.trim()}
      </p>
    </div>
  );
}

/** One at a time, and in the flow of the page, so that none covers a card. */
export function Notices(): JSX.Element | null {
  const { notices, dismiss, texts } = useTable();
  const [notice] = notices.value;
  if (!notice) return null;
  const { topic, wording, action } = notice;
  return (
    <div class="notice">
      <p role="alert">{wording()}</p>
      {action && <Button label={action.label()} onClick={() => (dismiss(topic), action.run())} />}
      <Button class="icon quiet" icon={X} label={texts.value.buttons.close} onClick={() => dismiss(topic)} />
    </div>
  );
}
