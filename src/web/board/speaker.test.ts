import { expect, test, vi } from "vitest";
import { openSpeaker } from "./speaker.ts";

test.each([
  ["running", 0],
  ["suspended", 1],
  ["interrupted", 1],
])("a sound in a context that is %s resumes it %i times", (state, times) => {
  const context = { state, currentTime: 0, resume: vi.fn(async () => {}) };
  // Stands for any audio node: every property and every call gives itself.
  const node = new Proxy(function () {}, { get: () => node, apply: () => node, construct: () => node });
  function AudioContext() {
    return context;
  }
  const globals = {
    AudioContext,
    OscillatorNode: node,
    GainNode: node,
    addEventListener: vi.fn(),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  openSpeaker()("card");
  expect(context.resume).toHaveBeenCalledTimes(times);
});
