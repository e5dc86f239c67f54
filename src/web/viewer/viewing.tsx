import { computed } from "@preact/signals";
import type { Place } from "../../cards/place.ts";
import { TRAY } from "../../engine/board.ts";
import type { Marks } from "../../kit/view.ts";
import type { LoadViewing } from "../state/viewer.ts";
import { ViewerActions, ViewerHeader } from "./controls.tsx";
import { createReplay } from "./replay.ts";
import { stepsOf } from "./steps.ts";
import { nameOfStep, VIEWER_TEXTS } from "./texts/index.ts";

export const loadViewing: LoadViewing = async (table, gameView, recording) => {
  const [makeStudy] = await Promise.all([
    recording.study ?? gameView.loadStudy?.(),
    table.i18n.loadTexts(VIEWER_TEXTS),
  ]);
  const { game } = recording.setup;
  const replay = createReplay(table, recording);
  const study = makeStudy?.(replay);
  const steps = computed(() => stepsOf(game, replay.line.value));

  function caption(): string {
    const t = table.i18n.textsOf(VIEWER_TEXTS);
    const step = steps.value[replay.index.value - 1];
    const all = steps.value.filter(({ number }) => number).length;
    const outcome = game.outcome(replay.state.value);
    const next = outcome !== "playing" ? t[outcome] : study && !replay.isPlaying.value ? t.tryAnother : "";
    return `${step ? nameOfStep(table, step, all) : t.start}. ${next}`;
  }

  function marks(): Marks {
    const choices = study ? game.choices(replay.state.value) : [];
    return {
      hinted: study?.pointsAt() ?? [],
      neighbour: study?.neighbours() ?? [],
      movable: choices.filter(({ oneTap }) => oneTap === "always").map(({ from }) => from),
    };
  }

  function paths(): (readonly Place[])[] {
    const ends = study?.pointsAt() ?? [];
    return ends.length === 2 && ends.every(({ row }) => row !== TRAY) ? [ends] : [];
  }

  /** Where the cards cannot be moved, a tap on them goes on by a move. */
  function tap(): boolean {
    if (study) replay.setPlaying(false);
    else replay.goTo(replay.index.value + 1);
    return !study;
  }

  const { refusal, trayName, trayPlaceName } = gameView;
  return {
    replay,
    view: {
      guidance: () => study?.caption() ?? caption(),
      refusal,
      trayName,
      trayPlaceName,
      marks,
      paths,
      tap,
    },
    study,
    Header: () => <ViewerHeader recording={recording} replay={replay} />,
    Actions: () => <ViewerActions replay={replay} steps={steps.value} study={study} />,
  };
};
