import { parentPort } from "node:worker_threads";
import { countDeals, type Survey } from "../../library/odds.ts";

parentPort?.on("message", (part: Survey) => parentPort?.postMessage(countDeals(part)));
