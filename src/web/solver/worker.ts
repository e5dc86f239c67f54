import { expose } from "comlink";
import { findWinnableDeal } from "../../gaps/grade.ts";
import { tallyDeals } from "../../rimpiattino/tally.ts";
import { cancel, rest, solve } from "./searcher.ts";

const services = { solve, rest, cancel, findWinnableDeal, tallyDeals };

export type Services = typeof services;

expose(services);
