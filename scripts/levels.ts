// Makes the missing lists of deals by level, or with --check checks them. See docs/levels.md.
import { LISTS } from "./levels/lists.ts";
import { makeOrCheck } from "./levels/pinned.ts";

process.exitCode = (await makeOrCheck(LISTS)) ? 0 : 1;
