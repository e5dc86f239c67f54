import { Check, Eye, Flag, Pencil, Shuffle, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Miniature } from "../../kit/cards/miniature.tsx";
import { useTable } from "../../kit/context.ts";
import type { Replay, Study } from "../../kit/viewer.ts";
import type { Step } from "./steps.ts";
import { nameOfStep, VIEWER_TEXTS } from "./texts/index.ts";
import "../board/upright.css";

const SIGNS = { sound: Check, moment: Eye, mistake: X };

interface StripProps {
  replay: Replay;
  steps: readonly Step[];
  study?: Study;
}

/** The moves in their order. Each is a button that shows the position after it. */
export function Strip({ replay, steps, study }: StripProps): JSX.Element {
  const table = useTable();
  const t = table.i18n.textsOf(VIEWER_TEXTS);
  const [current, fork] = [replay.index.value, replay.fork.value];
  const strip = useRef<HTMLDivElement>(null);
  const currentButton = (): HTMLElement => strip.current!.children[current] as HTMLElement;

  useLayoutEffect(() => currentButton().focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    const button = currentButton();
    strip.current!.scrollLeft = button.offsetLeft - (strip.current!.clientWidth - button.offsetWidth) / 2;
    if (strip.current!.contains(document.activeElement)) button.focus({ preventScroll: true });
  });

  const button = (index: number, label: string, look: string, content: ComponentChildren): JSX.Element => (
    <button
      key={index}
      class={look}
      aria-label={label}
      aria-current={index === current ? "step" : undefined}
      tabIndex={index === current ? 0 : -1}
      onClick={() => replay.goTo(index)}
    >
      {content}
    </button>
  );

  function buttonOf(step: Step, index: number): JSX.Element {
    const isOwn = fork !== null && index >= fork;
    const grade = isOwn ? undefined : study?.gradeOf?.(index);
    const Sign = grade && SIGNS[grade];
    const Icon = step.kind === "note" ? Pencil : Shuffle;
    return button(
      index + 1,
      nameOfStep(table, step) + (grade ? `, ${t.grades[grade]}` : ""),
      `graded-${isOwn ? "own" : (grade ?? "none")}`,
      <>
        {step.card ? <Miniature deck={table.game.value.deck} card={step.card} /> : <Icon />}
        <small>
          {step.number}
          {Sign && <Sign />}
        </small>
      </>,
    );
  }

  return (
    <div ref={strip} class="strip upright" role="toolbar" aria-label={t.moves}>
      {button(0, t.start, "", <Flag />)}
      {steps.map(buttonOf)}
    </div>
  );
}
