import { finish } from "../src/games/gaps/solver/meter.ts";
import { surveyInSlices } from "../src/games/gaps/survey.ts";
import { findWinnableDeal } from "../src/games/gaps/winnable.ts";
import { searches } from "./searches.ts";
import { settle, visit } from "./table.ts";

// Lacune and Buchi on the false table, used through their buttons as a player would.

export const services = () => ({
  ...searches,
  survey: async (played, round) => finish(surveyInSlices(played, round)),
  cancel: async () => {},
  pause: async () => {},
  findWinnableDeal: async (...asked) => findWinnableDeal(...asked),
});

export const sitAt = (query, given) => visit(query, { services: services(), ...given });

/** The buttons that the game offers now, by label. */
export const offers = (app) =>
  Object.fromEntries(app.views.current.value.offers().map((offer) => [offer.label, offer]));

export const labels = (app) => Object.keys(offers(app));

export async function press(app, label) {
  if (!offers(app)[label]) throw new Error(`No "${label}" among: ${labels(app).join(", ")}`);
  await offers(app)[label].onClick();
  await settle();
}

/** What the status line says after its headline. */
export const status = (app) =>
  app.selection.message.value?.wording() ?? app.overlay.tip.value?.text ?? app.views.current.value.guidance();

export const askHint = (app) => app.views.current.value.hint()();
