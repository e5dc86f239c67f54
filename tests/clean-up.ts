import { afterEach, vi } from "vitest";

// Test files share a process, so what one test fakes must not reach the next.
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
