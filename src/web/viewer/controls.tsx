import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, CloseButton } from "../../kit/button.tsx";
import { useTable } from "../../kit/context.ts";
import type { Recording, Replay, Study } from "../../kit/viewer.ts";
import { placeOf } from "../board/elements.ts";
import { isKeyboardInUse } from "../parts/keyboard-use.ts";
import { useApp } from "../parts/page.tsx";
import { SharePosition } from "../parts/share-position.tsx";
import type { Step } from "./steps.ts";
import { Strip } from "./strip.tsx";
import { VIEWER_TEXTS } from "./texts/index.ts";
import "./viewer.css";

export function ViewerHeader({ recording, replay }: { recording: Recording; replay: Replay }): JSX.Element {
  const { i18n, viewer } = useTable();
  const t = i18n.textsOf(VIEWER_TEXTS);
  const fork = replay.fork.value;
  return (
    <header class="header viewer-header">
      <h1>{fork === null ? recording.title() : t.otherLine}</h1>
      {fork !== null && (
        <Button label={t.backToRecording} short={t.backShort} onClick={() => replay.branch(fork)} />
      )}
      <SharePosition look="icon quiet" />
      <CloseButton onClick={viewer.close} />
    </header>
  );
}

/** The arrows go through the moves, unless the keyboard has put the focus on a card: then they go from card to card. */
function useKeys(replay: Replay): void {
  const { viewer, selection, dialogs } = useApp();
  useLayoutEffect(() => {
    let isOnCards = false;

    function onFocus({ type, target }: Event): void {
      isOnCards = type === "focusin" && isKeyboardInUse() && !!placeOf(target);
    }

    function onKey(event: KeyboardEvent): void {
      const at = replay.index.peek();
      const targets = {
        ArrowLeft: at - 1,
        ArrowUp: at - 1,
        ArrowRight: at + 1,
        ArrowDown: at + 1,
        Home: 0,
        End: Infinity,
      };
      const target = isOnCards ? undefined : targets[event.key as keyof typeof targets];
      const closes = event.key === "Escape" && !selection.selected.peek();
      if (dialogs.current.peek() || event.altKey || event.metaKey || (target === undefined && !closes))
        return;
      event.preventDefault();
      event.stopPropagation();
      if (target === undefined) viewer.close();
      else replay.goTo(target);
    }
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("keydown", onKey, { signal });
    document.addEventListener("focusin", onFocus, { signal });
    document.addEventListener("pointerdown", onFocus, { signal, capture: true });
    return () => listening.abort();
  }, [replay]);
}

interface ActionsProps {
  replay: Replay;
  steps: readonly Step[];
  study?: Study;
}

export function ViewerActions({ replay, steps, study }: ActionsProps): JSX.Element {
  const t = useTable().i18n.textsOf(VIEWER_TEXTS);
  const [index, isPlaying] = [replay.index.value, replay.isPlaying.value];
  const isAtEnd = index === steps.length;
  useKeys(replay);

  function togglePlaying(): void {
    if (isAtEnd) replay.goTo(0);
    replay.setPlaying(!isPlaying);
  }

  return (
    <div class="actions viewer-actions">
      <div class="stepper">
        <Button
          class="icon"
          icon={ChevronLeft}
          label={t.back}
          barred={index === 0}
          onClick={() => replay.goTo(index - 1)}
        />
        <Strip replay={replay} steps={steps} study={study} />
        <Button
          class="icon"
          icon={ChevronRight}
          label={t.next}
          barred={isAtEnd}
          onClick={() => replay.goTo(index + 1)}
        />
      </div>
      <div class="tools">
        <Button
          class={study ? "icon" : ""}
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? t.pause : t.play}
          onClick={togglePlaying}
        />
        {study && <study.Offers />}
      </div>
    </div>
  );
}
