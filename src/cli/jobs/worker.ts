import { parentPort, workerData } from "node:worker_threads";
import type { Survey } from "../../engine/analysis.ts";
import { readGame } from "../../library/arguments.ts";
import { counterOf } from "../../library/odds.ts";

parentPort?.on("message", (part: Survey) =>
  parentPort?.postMessage(counterOf(readGame(workerData)).count(part)),
);
