import { adviseInSlices } from "../src/games/gaps/advice.ts";
import { decideInSlices } from "../src/games/gaps/ruling.ts";
import { finish } from "../src/games/gaps/solver/meter.ts";

/** The coach's solver, on this thread and with no clock. `nodesOf` may cut down what a search asks for. */
export const searchesWithin = (nodesOf) => ({
  decide: async (state, { nodes }) => finish(decideInSlices(state, { nodes: nodesOf(nodes, state) })),
  advise: async (state) => finish(adviseInSlices(state, ({ nodes }) => ({ nodes: nodesOf(nodes, state) }))),
});

export const searches = searchesWithin((nodes) => nodes);
