import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAIN, outputOf, ROOT, scratchFolder } from "./cli/command.ts";

function blocksOf(page, language) {
  const text = readFileSync(join(ROOT, "docs", page), "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, block]) => block);
}

const programs = blocksOf("library.md", "js").map((code, index) => [index + 1, code]);

/** Each `$ command`, with the lines that follow it. */
const sessions = blocksOf("command.md", "console")
  .flatMap((block) => block.split(/^\$ /m).slice(1))
  .map((session) => session.match(/^(.*?)\n(.*)$/s).slice(1));

test.each(programs)("example %i of the library gives the values after its arrows", async (_, code) => {
  const checked = code.replace(/^( *)(.+); \/\/ → (.+)$/gm, "$1assert.deepEqual($2, $3);");
  expect(checked).not.toBe(code);
  expect(checked).not.toContain("→");
  const program = `import assert from "node:assert/strict";\n${checked}`;
  await outputOf(process.execPath, ["--input-type=module", "--eval", program]);
});

test.each(sessions)("%s", async (command, shown) => {
  const script = `rimpiattino() { "${process.execPath}" "${MAIN}" "$@"; }\n{ ${command}; } 2>&1 || true`;
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(`^${shown.split("…").map(literal).join(".*")}$`, "s");
  expect(await outputOf("sh", ["-c", script], { cwd: scratchFolder() })).toMatch(pattern);
});
