import { expose } from "comlink";
import { findWinnableDeal } from "../../games/gaps/grade.ts";
import { tallyDeals } from "../../games/rimpiattino/tally.ts";
import { cancel, rest, solve } from "./searcher.ts";

const services = { solve, rest, cancel, findWinnableDeal, tallyDeals };

export type Services = typeof services;

expose(services);
