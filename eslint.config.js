import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import { builtinModules } from "node:module";
import typescript from "typescript-eslint";

/** The folders of src/ that each one may import. */
const MAY_IMPORT = {
  cards: [],
  games: ["cards", "engine"],
  engine: ["cards"],
  play: ["cards", "engine", "games"],
  library: ["cards", "engine", "games", "play"],
  web: ["cards", "engine", "games", "play"],
  cli: ["cards", "engine", "games", "library", "play"],
};
const PLATFORM_GLOBALS = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !(name in globals.es2023) && !["URLSearchParams", "TextDecoder", "TextEncoder"].includes(name),
);

function layer([folder, allowed]) {
  const forbidden = Object.keys(MAY_IMPORT).filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+((${forbidden.join("|")})/|index\\.ts)`,
      message: "Imports run one way: web, cli and library → games → engine → cards.",
    },
  ];
  if (folder !== "cli") {
    patterns.push({ regex: `^(node:|(${builtinModules.join("|")})$)`, message: "Only cli may use Node." });
  }
  const rules = { "no-restricted-imports": ["error", { patterns }] };
  if (folder !== "cli" && folder !== "web") {
    rules["no-restricted-globals"] = ["error", ...PLATFORM_GLOBALS];
    rules["no-restricted-properties"] = ["error", { object: "Math", property: "random" }];
  }
  return { files: [`src/${folder}/**`], ignores: ["**/*.test.ts"], rules };
}

export default defineConfig(
  globalIgnores(["dist", "test-results", "playwright-report"]),
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  Object.entries(MAY_IMPORT).map(layer),
);
