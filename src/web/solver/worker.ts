import { expose } from "comlink";
import { findWinnableDeal, PLAY_NODES } from "../../gaps/grade.ts";
import type { Position } from "../../gaps/position.ts";
import type { Solution } from "../../gaps/solution.ts";
import { solve } from "../../gaps/solver/solve.ts";
import { tallyDeals } from "../../rimpiattino/tally.ts";

const services = {
  solve: (position: Position): Solution => solve(position, { nodes: PLAY_NODES }),
  findWinnableDeal,
  tallyDeals,
};

export type Services = typeof services;

expose(services);
