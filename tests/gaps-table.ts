import { solve } from "../src/games/gaps/solver/solve.ts";
import { findWinnableDeal, PLAY_NODES } from "../src/games/gaps/winnable.ts";
import { settle, visit } from "./table.ts";

// Lacune and Buchi on the false table, used through their buttons as a player would.

export const services = () => ({
  solve: async (position) => solve(position, { nodes: PLAY_NODES }),
  cancel: async () => {},
  rest: async () => {},
  findWinnableDeal: async (...asked) => findWinnableDeal(...asked),
});

export const sitAt = (query, given) => visit(query, { services: services(), ...given });

/** The buttons that the game offers now, by label. */
export const offers = (table) =>
  Object.fromEntries(table.view.value.offers().map((offer) => [offer.label, offer]));

export const labels = (table) => Object.keys(offers(table));

export async function press(table, label) {
  if (!offers(table)[label]) throw new Error(`No "${label}" among: ${labels(table).join(", ")}`);
  await offers(table)[label].onClick();
  await settle();
}

/** What the status line says after its headline. */
export const status = (table) =>
  table.message.value?.wording() ?? table.lesson.value?.text ?? table.view.value.guidance();

export const askHint = (table) => table.view.value.hint()();
