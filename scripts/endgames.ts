// Makes the missing ladders of endgames, or with --check checks them. See docs/levels.md.
import { LADDERS } from "./endgames/ladders.ts";
import { makeOrCheck } from "./levels/pinned.ts";

process.exitCode = (await makeOrCheck(LADDERS)) ? 0 : 1;
