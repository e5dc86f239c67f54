import type { AppState } from "../state/app.ts";
import type { Sound } from "./speaker.ts";

export const isSoundOn = ({ settings, prefersStillness }: AppState): boolean =>
  settings.value.sound ?? !prefersStillness();

export function createSound(app: AppState): (sound: Sound) => void {
  let speaker: Promise<(sound: Sound) => void> | undefined;

  function play(sound: Sound): void {
    speaker ??= import("./speaker.ts").then(({ openSpeaker }) => openSpeaker());
    speaker.then(
      (playOnSpeaker) => playOnSpeaker(sound),
      () => {},
    );
  }

  return (sound) => {
    if (!isSoundOn(app) || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
    // Opening the audio device can take longer than a frame.
    setTimeout(() => play(sound));
  };
}
