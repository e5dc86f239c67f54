import { fileURLToPath, URL } from "node:url";
import { installIfMissing, run } from "./setup.js";

installIfMissing();
run("npm run --silent build");

const command = new URL("../dist/node/cli/main.js", import.meta.url);
process.argv.splice(1, 1, fileURLToPath(command), "play");
await import(command.href);
