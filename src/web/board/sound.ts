import type { Page } from "../parts/context.ts";
import type { Table } from "../state/table.ts";
import type { Sound } from "./speaker.ts";

export const isSoundOn = ({ settings, prefersStillness }: Table): boolean =>
  settings.value.sound ?? !prefersStillness();

export function createSound({ table, afterPaint }: Page): (sound: Sound) => void {
  let speaker: Promise<(sound: Sound) => void> | undefined;

  function play(sound: Sound): void {
    speaker ??= import("./speaker.ts").then(({ openSpeaker }) => openSpeaker());
    speaker.then(
      (playOnSpeaker) => playOnSpeaker(sound),
      () => {},
    );
  }

  return (sound) => {
    if (!isSoundOn(table) || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
    // Opening the audio device can take longer than a frame.
    afterPaint(() => play(sound));
  };
}
