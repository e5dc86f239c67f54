import type { Command } from "commander";
import { once } from "node:events";
import { createReadStream, existsSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { fileURLToPath } from "node:url";
import { GameError, quote } from "../cards/error.ts";
import { examples, wholeNumber } from "./options.ts";

const SITE = fileURLToPath(new URL("../../site/", import.meta.url));

// Saved games belong to an address, so the port is the same each time.
const DEFAULT_PORT = 4040;

const LISTEN_FAULTS: Partial<Record<string, string>> = {
  EADDRINUSE: "the port is in use. Choose another with --port, or any free one with --port 0",
  EACCES: "the port needs privileges. Choose another with --port",
  EADDRNOTAVAIL: "that is no address of this machine",
  ENOTFOUND: "that host is unknown",
  EAI_AGAIN: "that host is unknown",
};

interface PlayOptions {
  port: number;
  host: string;
  open: boolean;
}

function notFound(_: IncomingMessage, response: ServerResponse): void {
  response.writeHead(404, { "Content-Type": "text/html;charset=utf-8" });
  // A build that is under way has emptied the folder.
  createReadStream(`${SITE}404.html`)
    .on("error", () => response.end())
    .pipe(response);
}

async function serve({ port, host }: PlayOptions): Promise<string> {
  if (!existsSync(`${SITE}index.html`)) {
    throw new GameError("no-site", "The game is not built: run `npm run build`.");
  }
  const { default: sirv } = await import("sirv");
  // In this mode each request reads the disk and browsers must ask again, so a new build shows at once.
  const files = sirv(SITE, { dev: true, etag: true, onNoMatch: notFound });
  const server = createServer((request, response) => {
    // sirv throws on some ranges, and no file here is large enough to need them.
    delete request.headers.range;
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (request.method === "GET" || request.method === "HEAD") files(request, response);
    else response.writeHead(405, { Allow: "GET, HEAD" }).end();
  });
  await once(server.listen(port, host), "listening").catch(({ code }: { code: string }) => {
    const reason = LISTEN_FAULTS[code] ?? code;
    throw new GameError("cannot-listen", `Cannot serve on port ${port} of ${quote(host)}: ${reason}.`);
  });
  const name = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}/`;
}

/** The system's opener starts even where there is no browser: only its exit status tells. */
async function opens(address: string): Promise<boolean> {
  const { default: open } = await import("open");
  try {
    const opener = await open(address);
    const [status] = opener.exitCode === null ? await once(opener, "exit") : [opener.exitCode];
    return !status;
  } catch {
    return false;
  }
}

async function play(options: PlayOptions): Promise<void> {
  const address = await serve(options);
  console.log(`Rimpiattino is at ${address}`);
  console.error("Press Ctrl-C to stop.");
  if (options.open && !(await opens(address)))
    console.error("No browser opened: open that address in yours.");
}

function readHost(text: string): string {
  // Node would take an empty host for every address of the machine.
  if (text.trim() === "") throw new GameError("bad-host", "--host needs a name or an address.");
  return text.trim();
}

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("serve the game and open it in a browser (the default)")
    .option(
      "--port <N>",
      "port to serve on; 0 takes any free one",
      wholeNumber("--port", 0, 65535),
      DEFAULT_PORT,
    )
    .option("--host <H>", "address to serve on", readHost, "127.0.0.1")
    .option("--no-open", "do not open a browser")
    .addHelpText("after", examples("play --port 8080 --no-open", "play --host 0.0.0.0"))
    .action(play);
}
