import { installIfMissing, run, runTogether, succeeds } from "./setup.js";

installIfMissing();
const { findChromium, findOnPath } = await import("./chromium.js");

const APT_INSTALL = ["apt-get update", "apt-get install -y chromium"];
const OWN_INSTALL = "npx playwright install chromium";

/** Only with the rights that it was started with: apt as root, or else Playwright's copy for this user. */
function installChromium() {
  console.log("No Chromium found: installing one.");
  const hasApt = Boolean(findOnPath("apt-get"));
  if (hasApt && process.getuid?.() === 0) {
    const [update, install] = APT_INSTALL;
    // Not every release of Debian has the headless shell.
    succeeds(`${update} && (${install}-headless-shell || ${install})`);
  }
  if (!findChromium()) succeeds(OWN_INSTALL);
  if (findChromium()) return;
  const command = hasApt ? APT_INSTALL.map((step) => `sudo ${step}`).join(" && ") : OWN_INSTALL;
  throw new Error(
    `The browser tests need Chromium. Set CHROMIUM_PATH to its program, or run:\n\n  ${command}`,
  );
}

try {
  if (!findChromium()) installChromium();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

await runTogether(["npx eslint .", "npx tsc", "npm run --silent build", "npx prettier --check ."]);
run("npx vitest run");
run("npx playwright test");
