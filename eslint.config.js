import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import { readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.ts"];

/** The folders of src/ that each one may import. */
const LAYERS = {
  cards: [],
  engine: ["cards"],
  games: ["cards", "engine", "web"],
  library: ["cards", "engine", "games"],
  web: ["cards", "engine", "games"],
  cli: ["cards", "engine", "games", "library"],
};

/** A folder of the page may import those before it. A game's view may use those up to `parts`. */
const PAGE = ["texts", "store", "solver", "state", "cards", "parts", "table", "dialogs", "controls"];

const zone = (target, from, message, except) => ({ target, from, message, except });
const ZONES = [
  ...Object.entries(LAYERS).map(([folder, allowed]) =>
    zone(`src/${folder}`, "src", "Imports run one way: web, cli and library → games → engine → cards.", [
      folder,
      ...allowed,
    ]),
  ),
  ...PAGE.map((folder, index) =>
    zone(
      `src/web/${folder}`,
      "src/web",
      `The page's folders import one way: ${PAGE.join(" ← ")}.`,
      PAGE.slice(0, index + 1),
    ),
  ),
  zone(
    "src/games",
    "src/web",
    "A game's view uses the plain parts of the page only.",
    PAGE.slice(0, PAGE.indexOf("parts") + 1),
  ),
  zone(["src/library", "src/web", "src/cli"], "src/games", "Go through the list of games.", ["index.ts"]),
];

const PLATFORM_GLOBALS = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !(name in globals.es2023) && !["URLSearchParams", "TextDecoder", "TextEncoder"].includes(name),
);
const NO_NODE = {
  regex: `^(node:|(${builtinModules.join("|")})$)`,
  message: "Only the command may use Node.",
};
const NO_PAGE = { regex: "(^|/)web/", message: "Only a game's web/ folder may use the page." };

const [FIRST_GAME, ...OTHER_GAMES] = /GAMES.*= \[(.*)\]/s
  .exec(readFileSync(new URL("src/games/index.ts", import.meta.url), "utf8"))[1]
  .match(/\w+/g);
const NO_GAME_NAMED = [
  `Literal[value=/^(${OTHER_GAMES.join("|")})$/i]`,
  `Identifier[name=/^(${OTHER_GAMES.join("|")})$/]`,
  // The first game also gives the product its name, so only a test of it is barred.
  `:matches(BinaryExpression, SwitchCase) > Literal[value="${FIRST_GAME}"]`,
].map((selector) => ({ selector, message: "Shared code asks the Game, and never which one it has." }));

const TOP = ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration";
const NO_MODULE_STATE = [
  `${TOP}[kind!="const"]`,
  `${TOP} > VariableDeclarator > CallExpression[callee.name=/^(signal|computed|effect)$/]`,
  `${TOP} > VariableDeclarator > NewExpression[arguments.length=0]`,
  `${TOP} > VariableDeclarator > ArrayExpression[elements.length=0]`,
  "Program > ExpressionStatement",
].map((selector) => ({ selector, message: "Importing a module does nothing and holds nothing." }));

const ENTRY_POINTS = ["**/main.{ts,tsx}", "**/worker.ts"];

export default defineConfig(
  globalIgnores(["dist", "test-results", "playwright-report"]),
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: TESTS,
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts", ".tsx"] },
      "import-x/resolver-next": [createNodeResolver()],
    },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones: ZONES }],
    },
  },
  {
    files: ["src/{web,games/*/web}/**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: { "no-restricted-imports": ["error", { patterns: [NO_NODE] }] },
  },
  {
    files: ["src/{cards,engine,games,library}/**/*.ts"],
    ignores: [...TESTS, "src/games/*/web/**"],
    rules: {
      "no-restricted-imports": ["error", { patterns: [NO_NODE, NO_PAGE] }],
      "no-restricted-globals": ["error", ...PLATFORM_GLOBALS],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  {
    files: ["src/games/**/*.{ts,tsx}"],
    ignores: [...TESTS, ...ENTRY_POINTS],
    rules: { "no-restricted-syntax": ["error", ...NO_MODULE_STATE] },
  },
  {
    files: ["src/{cards,engine,library,web,cli}/**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: { "no-restricted-syntax": ["error", ...NO_GAME_NAMED, ...NO_MODULE_STATE] },
  },
  {
    files: ENTRY_POINTS.map((pattern) => `src/{web,cli}/${pattern}`),
    rules: { "no-restricted-syntax": ["error", ...NO_GAME_NAMED] },
  },
);
