import { capital, pluralIn } from "../../../../../kit/texts/prose.ts";

const plural = pluralIn("it");
const cards = (count: number): string => plural(count, "# carta", "# carte");
const atLeast = (proven: boolean): string => (proven ? "" : "almeno ");

export default {
  titles: { review: "La tua partita", solution: "La soluzione", best: "Il meglio del giro" },
  ask: "Da qui si vince?",
  retry: "Riprova da qui",
  takeOver: "Gioco io",
  keepWin: "Tieni questa vittoria",
  nextRound: "Prossimo giro",
  redeal: "Ridistribuisci",

  round: (number: number): string => `${number}º giro.`,
  settled: (count: number): string =>
    count === 0 ? "Non hai sistemato carte" : `Hai sistemato ${cards(count)}`,
  couldWin: "si poteva vincere",
  possible: (count: number, proven: boolean): string =>
    `si poteva arrivare ${proven ? "a" : "almeno a"} ${count}`,
  wasBest: "di più non si poteva",
  noneBetter: "non trovo di meglio, ma non posso escluderlo",
  neverWinnable: "Non si poteva vincere.",
  spoilt: (move: number, better: string): string => `La mossa ${move} perde: qui ci voleva ${better}.`,
  astray: (move: number, better: string): string =>
    `Alla mossa ${move} vinceva ${better}; dopo, non so dire dove si è persa.`,
  wrongAces: "Con gli assi in quest’ordine non si poteva vincere. Con un altro ordine sì.",
  costliest: (move: number, better: string | null): string =>
    `La mossa ${move} è costata di più: ${better ? `qui ci voleva ${better}` : "qui conveniva fermarsi"}.`,
  redealtEarly: (better: string): string => `Hai ridistribuito troppo presto: qui ci voleva ${better}.`,
  costs: {
    locked: (moved: string): string => `${capital(moved)} resta fuori posto, e da lì non può più uscire.`,
    "dead-gap": (moved: string): string =>
      `${capital(moved)} lascia un vuoto bloccato, in cui non entra nulla.`,
    silenced: (moved: string, other: string): string =>
      `Spostare ${moved} blocca il vuoto accanto, dove poteva andare ${other}.`,
    "too-early": (moved: string, other: string): string =>
      `${capital(moved)} parte troppo presto: dov’era, poteva chiamare ${other}.`,
    taken: (moved: string, other: string): string =>
      `${capital(moved)} occupa il vuoto che serviva per ${other}.`,
  },

  roundEnds: (score: number, proven: boolean): string =>
    `${cards(score)} a posto: ${proven ? "in questo giro non si fa di più" : "in questo giro non trovo di meglio"}.`,
  answers: {
    winnable: (first: string): string => `Da qui si vince: comincia con ${first}.`,
    unwinnable: "Da qui non si vince.",
    "wrong-aces": "Con gli assi così non si vince senza ridistribuire. Con un altro ordine sì.",
    unknown: "Non riesco a dire se da qui si vince.",
    needsRedeal: (gain: number, proven: boolean): string =>
      "Da qui non si vince senza ridistribuire." +
      (gain > 0 ? ` Prima puoi sistemare ancora ${atLeast(proven)}${cards(gain)}.` : ""),
  },
};
