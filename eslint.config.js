import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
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
  kit: ["cards", "engine"],
  games: ["cards", "engine", "kit"],
  library: ["cards", "engine", "games"],
  web: ["cards", "engine", "kit", "games"],
  cli: ["cards", "engine", "games", "library"],
};

/** A folder of the page may import those before it. */
const PAGE = ["texts", "store", "state", "parts", "board", "challenge", "dialogs", "controls", "viewer"];

const zone = (target, from, message, except) => ({ target, from, message, except });
const ZONES = [
  ...Object.entries(LAYERS).map(([folder, allowed]) =>
    zone(
      `src/${folder}`,
      "src",
      "Imports run one way: web, cli and library → games → kit → engine → cards.",
      [folder, ...allowed],
    ),
  ),
  ...PAGE.map((folder, index) =>
    zone(
      `src/web/${folder}`,
      "src/web",
      `The page's folders import one way: ${PAGE.join(" ← ")}.`,
      PAGE.slice(0, index + 1),
    ),
  ),
  zone(["src/library", "src/web", "src/cli"], "src/games", "Go through the list of games.", [
    "index.ts",
    "analyses.ts",
  ]),
];

const PLATFORM_GLOBALS = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !(name in globals.es2023) && !["URLSearchParams", "TextDecoder", "TextEncoder"].includes(name),
);
const NO_NODE = {
  regex: `^(node:|(${builtinModules.join("|")})$)`,
  message: "Only the command may use Node.",
};
const NO_PAGE = { regex: "(^|/)(web|kit)/", message: "Only a game's web/ folder may use the kit." };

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

/**
 * The build lowers syntax for package.json's `browserslist`, but adds no function and rewrites no regular
 * expression. Those browsers have all of ES2021 but lookbehind, and tsconfig.json admits nothing after ES2023.
 */
const TOO_NEW = [2022, 2023]
  .flatMap((year) => Object.keys(esX.configs[`flat/no-new-in-es${year}`].rules))
  .filter((rule) => !/class|top-level-await|hashbang|namespace-names|private-in|error-cause|-at$/.test(rule))
  .concat("es-x/no-regexp-lookbehind-assertions", "es-x/no-regexp-v-flag");

/** The rule of es-x would also report a cell's `at`, which is its place and no method. */
const noAtCall = {
  create: (context) => ({
    'CallExpression > MemberExpression.callee[property.name="at"]': (node) =>
      context.report({ node, message: "Safari 15.0 and Chrome 90 have no `at`." }),
  }),
};

/** Later than 2021, or never in every browser, but the build prefixes them or the page is whole without them. */
const OPTIONAL_STYLES = [
  "color-scheme",
  "print-color-adjust",
  "accent-color",
  "appearance",
  "forced-color-adjust",
  "outline",
  "overscroll-behavior",
  "resize",
  "scrollbar-color",
  "scrollbar-width",
  "text-size-adjust",
  "user-select",
];

export default defineConfig(
  globalIgnores(["dist", "test-results", "playwright-report"]),
  { ignores: ["**/*.css"], extends: [js.configs.recommended, typescript.configs.recommended] },
  {
    files: ["src/**/*.css"],
    plugins: { css },
    language: "css/css",
    // Safari 15 is of 2021.
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: 2021,
          allowProperties: OPTIONAL_STYLES,
          allowAtRules: ["page"],
          allowMediaConditions: ["forced-colors"],
        },
      ],
    },
  },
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
    files: ["src/{cards,engine,kit,games,web}/**/*.{ts,tsx}"],
    ignores: TESTS,
    plugins: { compat, "es-x": esX, page: { rules: { "no-at": noAtCall } } },
    languageOptions: { globals: globals.browser },
    settings: {
      "es-x": { aggressive: true },
      lintAllEsApis: true,
      // Each use asks first whether it is there.
      polyfills: ["navigator.storage", "navigator.userActivation"],
    },
    rules: {
      "compat/compat": "error",
      "page/no-at": "error",
      ...Object.fromEntries(TOO_NEW.map((rule) => [rule, "error"])),
    },
  },
  {
    files: ["src/{kit,web,games/*/web}/**/*.{ts,tsx}"],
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
    files: ["src/{cards,engine,kit,library,web,cli}/**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: { "no-restricted-syntax": ["error", ...NO_GAME_NAMED, ...NO_MODULE_STATE] },
  },
  {
    // A released format never changes, and its description names the games that it held.
    files: ["src/engine/storage/migration/format*.ts"],
    rules: { "no-restricted-syntax": ["error", ...NO_MODULE_STATE] },
  },
  {
    files: ENTRY_POINTS.map((pattern) => `src/{web,cli}/${pattern}`),
    rules: { "no-restricted-syntax": ["error", ...NO_GAME_NAMED] },
  },
);
