import type { Analyses } from "../engine/analysis.ts";
import gaps from "./gaps/analysis.ts";
import rimpiattino from "./rimpiattino/analysis.ts";

/** The solvers and reports, by game id. Only the library and the command import this, so the page stays light. */
export const ANALYSES: Analyses = { ...rimpiattino, ...gaps };
