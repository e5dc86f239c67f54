import { expose } from "comlink";
import { findWinnableDeal } from "../../gaps/grade.ts";
import { solve } from "../../gaps/solver/solve.ts";
import { tallyDeals } from "../../rimpiattino/tally.ts";

const services = { solve, findWinnableDeal, tallyDeals };

export type Services = typeof services;

expose(services);
