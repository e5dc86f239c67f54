import { defineConfig } from "vitest/config";
import { cardArt } from "./scripts/art/plugin.ts";

/** These replace a module with `vi.mock`, so each needs a process of its own. */
const MOCKING = ["src/games/gaps/coach.test.ts", "src/library/state.test.ts"];

export default defineConfig({
  plugins: [cardArt()],
  test: {
    // The default leaves one of two cores idle.
    maxWorkers: "100%",
    setupFiles: ["tests/seed.ts", "tests/clean-up.ts"],
    // A guard against hangs only: speed is measured by the benchmark.
    testTimeout: 120_000,
    projects: [
      // No module holds state, so the files can share them, and load each only once.
      {
        extends: true,
        test: {
          name: "shared",
          include: ["{src,scripts,tests}/**/*.test.ts"],
          exclude: MOCKING,
          isolate: false,
        },
      },
      { extends: true, test: { name: "isolated", include: MOCKING } },
    ],
  },
});
