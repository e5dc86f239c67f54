import { Scale, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { currentTry } from "../../engine/session.ts";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import { openComparison } from "./comparison.tsx";
import { sendChallenge } from "./send.tsx";
import { textsOf } from "./texts/index.ts";

/** After a result. With a rival on the deal it leads to the comparison, which has the reply. */
export function ChallengeButton({ isMain }: { isMain: boolean }): JSX.Element | null {
  const app = useApp();
  const t = textsOf(app).buttons;
  const look = isMain ? "primary" : "";
  if (!currentTry(app.play.session.value)) return null;
  return app.rivals.onTable.value.length > 0 ? (
    <Button class={look} icon={Scale} label={t.compare} onClick={() => openComparison(app)} />
  ) : (
    <Button class={look} icon={Swords} label={t.challenge} onClick={() => sendChallenge(app)} />
  );
}
