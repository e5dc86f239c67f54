import { defineConfig } from "vitest/config";
import { cardArt } from "./scripts/art/plugin.ts";

export default defineConfig({
  plugins: [cardArt()],
  test: {
    include: ["src/**/*.test.ts", "scripts/**/*.test.ts", "tests/**/*.test.ts"],
    // The default leaves one of two cores idle.
    maxWorkers: "100%",
    setupFiles: ["tests/seed.ts"],
    // A guard against hangs only: speed is measured by the benchmark.
    testTimeout: 120_000,
  },
});
