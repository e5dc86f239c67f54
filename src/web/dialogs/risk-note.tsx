import type { JSX } from "preact";
import { type History, recordsOf } from "../../engine/history.ts";
import { Button } from "../../kit/button.tsx";
import { usePage } from "../parts/page.tsx";
import { DATA_TEXTS } from "./data.tsx";
import "./risk-note.css";

export { prepare } from "./data.tsx";

const RESULTS_WORTH_KEEPING = 3;

/** Says that the browser may delete the results, once there are some to lose, and leads to what prevents that. */
export default function RiskNote({ history }: { history: History }): JSX.Element | null {
  const { app, persistence } = usePage();
  if (!persistence.isAtRisk.value || recordsOf(history).length < RESULTS_WORTH_KEEPING) return null;
  const t = app.i18n.textsOf(DATA_TEXTS);
  return (
    <div class="risk-note">
      <p class="note">{t.warning}</p>
      <Button label={t.how} onClick={() => app.dialogs.open(() => import("./data.tsx"))} />
    </div>
  );
}
