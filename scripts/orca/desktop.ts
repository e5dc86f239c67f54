// Chromium under Orca, on the X display and the session bus that `npm run test:orca` has started.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findOnPath, launchOptions } from "../chromium.js";

const PACKAGES = "orca chromium xvfb xauth dbus at-spi2-core openbox speech-dispatcher-espeak-ng xdotool";
const BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher";
const CHROMIUM_FLAGS = [
  "--force-renderer-accessibility",
  "--force-prefers-reduced-motion",
  "--no-first-run",
  "--disable-gpu",
];
/** Milliseconds of silence after which Orca has said all that it will, and the longest wait for a first word. */
const [SILENCE, PATIENCE] = [700, 12_000];

/** Prints the name of every button that the desktop's accessibility tree holds. Orca brings `pyatspi` with it. */
const LIST_BUTTONS = `
import pyatspi
for app in pyatspi.Registry.getDesktop(0):
    for found in pyatspi.findAllDescendants(app, lambda each: each and "button" in each.getRoleName()):
        print(found.name)
`;

/** All that a blind player has: keys and speech. */
export interface Listener {
  /** Returns what Orca says, once it has said something that matches `expected` and fallen silent. */
  press(key: string, expected?: RegExp): Promise<string>;
  open(address: string, expected: RegExp): Promise<string>;
  /** Those that any screen reader could reach, by whatever gesture. */
  buttons(): string;
}

function program(name: string): string {
  const path = existsSync(name) ? name : findOnPath(name);
  if (!path) throw new Error(`${name} is missing. On Debian: apt-get install ${PACKAGES}`);
  return path;
}

/** A home folder in which nothing sounds, Orca logs each line at once, and Chromium offers no translation. */
function createHome(): string {
  const home = mkdtempSync(join(tmpdir(), "rimpiattino-orca-"));
  const files = {
    ".libao": "default_driver=null\n",
    ".config/speech-dispatcher/speechd.conf":
      'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n',
    ".local/share/orca/orca-customizations.py": [
      "import orca.debug, orca.settings",
      "orca.debug.debugFile.reconfigure(line_buffering=True)",
      "orca.settings.sayAllOnLoad = False",
      "orca.settings.enableKeyEcho = False\n",
    ].join("\n"),
    "chromium/Default/Preferences": JSON.stringify({ translate: { enabled: false } }),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  return home;
}

export async function withOrca(use: (listener: Listener) => Promise<void>): Promise<void> {
  const home = createHome();
  const log = join(home, "orca.log");
  const { PATH, DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS } = process.env;
  const session = { PATH, DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS };
  const env = { ...session, HOME: home, XDG_RUNTIME_DIR: home, LANG: "C.UTF-8", ACCESSIBILITY_ENABLED: "1" };
  const children: ChildProcess[] = [];
  const start = (name: string, ...args: string[]): void =>
    void children.push(spawn(program(name), args, { env, stdio: "ignore" }));
  const xdotool = (...args: string[]): void => void execFileSync(program("xdotool"), args, { env });

  const spoken = (): string[] =>
    [...readFileSync(log, "utf8").matchAll(/SPEECH OUTPUT: '(.*?)'\s*(?:voice=|\{)/g)].map(([, words]) =>
      words.trim(),
    );
  let heard = 0;

  async function listen(cause: string, expected: RegExp): Promise<string> {
    const began = Date.now();
    let [speech, since] = ["", began];
    while (!expected.test(speech) || Date.now() - since < SILENCE) {
      if (Date.now() - began > PATIENCE)
        throw new Error(`After ${cause}, Orca said "${speech}", not ${expected}.`);
      await sleep(100);
      const now = spoken().slice(heard).filter(Boolean).join(" | ");
      if (now !== speech) [speech, since] = [now, Date.now()];
    }
    heard = spoken().length;
    console.log(`${cause.padEnd(10)} ${speech}`);
    return speech;
  }

  try {
    writeFileSync(log, "");
    start(BUS_LAUNCHER, "--launch-immediately");
    start("openbox");
    start("speech-dispatcher", "--run-single", "--timeout", "0");
    await sleep(1000);
    start("orca", "--debug-file", log);
    await listen("start", /Screen reader on/);
    await use({
      press(key, expected = /./) {
        xdotool("key", key);
        return listen(key, expected);
      },
      buttons: () => execFileSync("/usr/bin/python3", ["-c", LIST_BUTTONS], { env, encoding: "utf8" }),
      open(address, expected) {
        const asRoot = process.getuid?.() === 0 ? ["--no-sandbox", "--test-type"] : [];
        const profile = `--user-data-dir=${join(home, "chromium")}`;
        start("chromium", ...launchOptions().args, ...CHROMIUM_FLAGS, ...asRoot, profile, `--app=${address}`);
        return listen("open", expected);
      },
    });
  } finally {
    // Orca does not always answer a gentler signal.
    for (const child of children.reverse())
      child.kill(child.spawnfile.endsWith("orca") ? "SIGKILL" : "SIGTERM");
    await sleep(1000);
    rmSync(home, { recursive: true, force: true });
  }
}
