import { defineConfig } from "vite";

// The library and the command. V8 takes an import for a variable and a constant of the same file for its value, so
// the solver runs a twentieth faster in one file than in its own modules.
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    outDir: "dist/node",
    target: "node20.19",
    rolldownOptions: {
      input: { index: "src/index.ts", "cli/main": "src/cli/main.ts", "cli/worker": "src/cli/jobs/worker.ts" },
      output: { topLevelVar: false },
    },
  },
});
