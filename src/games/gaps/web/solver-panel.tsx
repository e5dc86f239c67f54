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
import { Button } from "../../../web/parts/button.tsx";
import { useTable } from "../../../web/parts/context.ts";
import { acesPlaced } from "../rules.ts";
import type { GapsTable } from "./advice.ts";
import type { Help } from "./help.ts";
import { TABLE_TEXTS } from "./texts/index.ts";

const ICONS = { winnable: CircleCheck, unwinnable: CircleX, "wrong-aces": CircleX, unknown: CircleDashed };

function Verdict({ help: { verdict } }: { help: Help }): JSX.Element {
  const { textsOf, state } = useTable<GapsTable>();
  const t = textsOf(TABLE_TEXTS).verdicts;
  const known = verdict.value ?? "unknown";
  const Icon = ICONS[known];
  const words = known === "unwinnable" && !state.value.acesFixed ? t.neverWinnable : t[known];
  return (
    <p class={`verdict ${known}`} aria-live="polite">
      <Icon aria-hidden="true" />
      {words + (state.value.redeals && known !== "unknown" ? ` ${t.withoutRedeal}` : "")}
    </p>
  );
}

function Buttons({ help }: { help: Help }): JSX.Element | null {
  const { textsOf, state, outcome, autoplay } = useTable<GapsTable>();
  const { verdict, hintedButton, placeAces, goBackToWinnable, watchSolution } = help;
  const t = textsOf(TABLE_TEXTS).buttons;

  function stepOnce(): void {
    autoplay.setPaused(true);
    autoplay.step();
  }

  if (autoplay.script.value) {
    const { paused } = autoplay.script.value;
    return (
      <>
        <Button
          icon={paused ? Play : Pause}
          label={paused ? t.resume : t.pause}
          onClick={() => autoplay.setPaused(!paused)}
        />
        <Button icon={StepForward} label={t.step} onClick={stepOnce} />
        <Button icon={Hand} label={t.stop} onClick={autoplay.stop} />
      </>
    );
  }
  const isAstray = outcome.value === "lost" || verdict.value === "unwinnable";
  const mayGoBack = state.value.acesFixed && verdict.value !== "winnable" && verdict.value !== "wrong-aces";
  if (!acesPlaced(state.value))
    return <Button class="primary" icon={WandSparkles} label={t.placeAces} onClick={placeAces} />;
  return (
    <>
      {mayGoBack && (
        <Button
          class={hintedButton.value === "go-back" ? "hinted" : isAstray ? "primary" : ""}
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
export function SolverPanel({ help }: { help: Help }): JSX.Element | null {
  const { outcome, settings } = useTable();
  if (outcome.value === "won") return null;
  return (
    <div class="solver-panel">
      {!!settings.value.verdict && <Verdict help={help} />}
      <div class="solver-buttons">
        <Buttons help={help} />
      </div>
    </div>
  );
}
