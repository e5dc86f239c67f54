import {
  CircleCheck,
  CircleDashed,
  CircleX,
  Hand,
  Pause,
  Play,
  Rewind,
  StepForward,
  WandSparkles,
} from "lucide-preact";
import type { JSX } from "preact";
import { gapsState, verdict } from "../state/advice.ts";
import { hinted } from "../state/attention.ts";
import { autoplay, setPaused, step, stopAutoplay } from "../state/autoplay.ts";
import { goBackToWinnable, placeAces, watchSolution } from "../state/help.ts";
import { settings } from "../state/settings.ts";
import { board, outcome } from "../state/table.ts";
import { texts } from "../texts/index.ts";
import { Button } from "./button.tsx";

const ICONS = { winnable: CircleCheck, unwinnable: CircleX, "wrong-aces": CircleX, unknown: CircleDashed };

function Verdict(): JSX.Element {
  const t = texts.value.verdicts;
  const known = verdict.value ?? "unknown";
  const Icon = ICONS[known];
  const words = known === "unwinnable" && !gapsState.value?.acesFixed ? t.neverWinnable : t[known];
  return (
    <p class={`verdict ${known}`} aria-live="polite">
      <Icon aria-hidden="true" />
      {words + (gapsState.value?.redeals && known !== "unknown" ? ` ${t.withoutRedeal}` : "")}
    </p>
  );
}

function stepOnce(): void {
  setPaused(true);
  step();
}

function Buttons(): JSX.Element | null {
  const t = texts.value.buttons;
  if (autoplay.value) {
    const { paused } = autoplay.value;
    return (
      <>
        <Button
          icon={paused ? Play : Pause}
          label={paused ? t.resume : t.pause}
          onClick={() => setPaused(!paused)}
        />
        <Button icon={StepForward} label={t.step} onClick={stepOnce} />
        <Button icon={Hand} label={t.stop} onClick={stopAutoplay} />
      </>
    );
  }
  const isAstray = outcome.value === "lost" || verdict.value === "unwinnable";
  const mayGoBack =
    gapsState.value!.acesFixed && verdict.value !== "winnable" && verdict.value !== "wrong-aces";
  if (board.value.task === "place-aces")
    return <Button class="primary" icon={WandSparkles} label={t.placeAces} onClick={placeAces} />;
  return (
    <>
      {mayGoBack && (
        <Button
          class={hinted.value === "go-back" ? "hinted" : isAstray ? "primary" : ""}
          icon={Rewind}
          label={t.goBack}
          onClick={goBackToWinnable}
        />
      )}
      {!isAstray && <Button icon={Play} label={t.watch} onClick={watchSolution} />}
      {verdict.value === "wrong-aces" && (
        <Button class="primary" icon={WandSparkles} label={t.placeAces} onClick={placeAces} />
      )}
    </>
  );
}

/** What the solver offers in Lacune and Buchi. */
export function SolverPanel(): JSX.Element | null {
  if (outcome.value === "won") return null;
  return (
    <div class="solver-panel">
      {settings.value.verdict && <Verdict />}
      <div class="solver-buttons">
        <Buttons />
      </div>
    </div>
  );
}
