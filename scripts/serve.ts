import { spawn } from "node:child_process";
import { once } from "node:events";

/** Serves the built game on a free port of loopback while `use` runs. */
export async function withGame(use: (address: string) => Promise<void>): Promise<void> {
  const server = spawn(process.execPath, ["dist/node/cli/main.js", "play", "--port", "0", "--no-open"]);
  try {
    const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const address = /http:\S+/.exec(String(line))?.[0];
    if (!address) throw new Error("The game did not start. Has `npm run build` been run?");
    await use(address);
  } finally {
    server.kill();
  }
}
