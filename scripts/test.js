import { installIfMissing, run, succeeds } from "./setup.js";

installIfMissing();
const { findChromium, findOnPath } = await import("./chromium.js");

function installChromium() {
  console.log("No Chromium found: installing one.");
  const sudo = process.getuid?.() === 0 ? "" : "sudo -n ";
  if (findOnPath("apt-get")) succeeds(`${sudo}apt-get update && ${sudo}apt-get install -y chromium`);
  if (!findChromium()) succeeds("npx playwright install chromium");
}

try {
  if (!findChromium()) installChromium();
  if (!findChromium()) {
    throw new Error(
      "The browser tests need Chromium or Chrome. Install one (Debian: sudo apt-get install chromium; " +
        "elsewhere: npx playwright install chromium), or set CHROMIUM_PATH to its program.",
    );
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

run("npx prettier --check .");
run("npx eslint .");
run("npx tsc");
run("npm run --silent build");
run("npx vitest run");
run("npx playwright test");
