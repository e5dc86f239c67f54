import { capital, pluralIn } from "../../../../../kit/texts/prose.ts";

const plural = pluralIn("it");

const AFTER_KING = [
  "È il primo: gira un’altra carta.",
  "È il secondo: gira un’altra carta.",
  "È il terzo: gira l’ultima carta.",
  "È il quarto: ci si ferma qui.",
];

export default {
  places: ["Mazzetto", "In mano", "Primo re", "Secondo re", "Terzo re", "Quarto re"],
  left: (cards: number): string => (cards === 0 ? "finito" : plural(cards, "# carta", "# carte")),
  emptyHand: "niente",
  notOut: "non è uscito",
  start: "Tocca il mazzetto per girare la prima carta.",
  king: (the: string, out: number): string => `${capital(the)}! ${AFTER_KING[out - 1]}`,
  kingsOut: (out: number): string => `Qui si mettono da parte i re: ${out} su 4.`,
  turnFirst: "Prima gira una carta del mazzetto.",
  placeFirst: (the: string): string => `Hai in mano ${the}: prima va messo al suo posto.`,
};
