import { Swords, Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../parts/page.tsx";
import { openRanking } from "./ranking.tsx";
import { openSendSheet } from "./send.tsx";
import { standingsOn } from "./standings.ts";
import { textsOf } from "./texts/index.ts";

/** After a result. Where others have one on the deal it leads to the ranking, which has the reply. */
export function ChallengeButton({ isMain }: { isMain: boolean }): JSX.Element | null {
  const app = useApp();
  const t = textsOf(app).buttons;
  const look = isMain ? "primary" : "";
  const { own, others } = standingsOn(app);
  if (!own) return null;
  return others.length > 0 ? (
    <Button class={look} icon={Trophy} label={t.ranking} onClick={() => openRanking(app)} />
  ) : (
    <Button class={look} icon={Swords} label={t.challenge} onClick={() => openSendSheet(app)} />
  );
}
