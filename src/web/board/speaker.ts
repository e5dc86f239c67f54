type Note = [hertz: number, start: number, seconds: number];

const tap = (start: number, hertz = 330): Note => [hertz, start, 0.06];

/** Made by the browser, so that there is nothing to download. */
const SOUNDS = {
  card: [tap(0.1)],
  deal: [0, 1, 2, 3, 4].map((i) => tap(i * 0.06, 300 + i * 25)),
  refusal: [[160, 0, 0.14]],
  won: [523, 659, 784, 1047].map((hertz, i): Note => [hertz, 0.25 + i * 0.13, 0.7]),
  lost: [294, 233].map((hertz, i): Note => [hertz, 0.25 + i * 0.22, 0.5]),
} satisfies Record<string, Note[]>;

const VOLUME = 0.07;

function playNotes(context: AudioContext, notes: readonly Note[]): void {
  for (const [frequency, start, seconds] of notes) {
    const time = context.currentTime + start;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const envelope = new GainNode(context, { gain: 0 });
    tone.connect(envelope).connect(context.destination);
    envelope.gain
      .setValueAtTime(0, time)
      .linearRampToValueAtTime(VOLUME, time + 0.006)
      .exponentialRampToValueAtTime(0.0001, time + seconds);
    tone.start(time);
    tone.stop(time + seconds);
  }
}

export type Sound = keyof typeof SOUNDS;

export function openSpeaker(): (sound: Sound) => void {
  const context = new AudioContext();
  // On iOS a call leaves it "interrupted", a state that only Safari has.
  const wake = (): unknown => context.state === "running" || context.resume().catch(() => {});
  // Safari 15 lets it start only in the course of a tap.
  addEventListener("touchend", wake);
  return (sound) => {
    wake();
    playNotes(context, SOUNDS[sound]);
  };
}
