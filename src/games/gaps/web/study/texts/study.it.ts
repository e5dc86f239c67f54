import { capital, pluralIn } from "../../../../../kit/texts/prose.ts";
import { DIRECTIONS } from "../../texts/directions.it.ts";
import { orient } from "../../texts/directions.ts";

const plural = pluralIn("it");
const cards = (count: number): string => plural(count, "# carta", "# carte");
const liveGaps = (count: number): string => plural(count, "un vuoto aperto", "# vuoti aperti");
const atLeast = (proven: boolean): string => (proven ? "" : "almeno ");

export default orient(DIRECTIONS, ({ line }) => ({
  titles: { review: "La tua partita", solution: "La soluzione", best: "Il meglio del giro" },
  ask: "Da qui si vince?",
  retry: "Riprova da qui",
  takeOver: "Gioco io",
  keepWin: "Tieni questa vittoria",
  redeal: "Ridistribuisci",
  onward: "Avanti",
  show: "Mostrami",
  nextMove: "Muovi",
  progress: (percent: number): string => `Rivedo la partita… ${percent}%`,

  round: (number: number): string => `${number}º giro.`,
  settled: (count: number, isTotal: boolean): string =>
    isTotal
      ? `Hai chiuso con ${cards(count)}.`
      : count === 0
        ? "Non hai sistemato carte."
        : `Hai sistemato ${cards(count)}.`,
  usual: (count: number, isTotal: boolean): string =>
    `Un buon giocatore, da qui, ${isTotal ? "arriva a" : "ne sistema"} circa ${count}.`,
  won: "Qui hai vinto!",
  wonAtOnce: "Vinta in un solo giro: complimenti!",
  perfect: {
    wins: "Col gioco perfetto si vinceva.",
    hopeless: "Con queste carte non si vinceva.",
    gets: (score: number, proven: boolean): string => `Il massimo era ${atLeast(proven)}${score}.`,
    isYours: "Di più non si poteva.",
  },

  challenge: (moved: string | null, moves: number, goal: string): string =>
    `Qui hai ${moved ? `mosso ${moved}` : "ridistribuito"}, ma ${plural(moves, "con una mossa diversa", "in # mosse")} potevi ${goal}. Trovi come?`,
  goals: {
    settles: (card: string): string => `sistemare ${card}`,
    frees: (card: string): string => `liberare il posto per ${card}`,
    gaps: (gaps: number, own: number): string =>
      `avere ${liveGaps(gaps)} invece ${own > 0 ? `di ${own}` : "di nessuno"}`,
  },
  sameCard: "proprio quella carta",
  goOn: (goal: string): string => `Prova ancora qualche mossa: cerca di ${goal}.`,
  missed: "Così non ci arrivi. Torna indietro e riprova, oppure tocca «Mostrami».",
  asPlayed: "È la tua mossa.",
  step: (number: number, all: number, card: string): string =>
    `${all > 1 ? `${number} di ${all}: m` : "M"}uovi ${card}.`,
  spoiltStep: (moved: string): string => `È la mossa che hai perso spostando ${moved}.`,
  found: "Trovato:",
  shown: "Ecco:",
  gains: {
    settles: (card: string): string => `${card} è a posto.`,
    frees: (card: string): string => `ora c’è posto per ${card}.`,
    gaps: (gaps: number): string => `hai ${liveGaps(gaps)}.`,
  },
  costs: {
    silenced: (moved: string, other: string): string =>
      `${capital(moved)} stava chiamando ${other}: doveva aspettare.`,
    "too-early": (moved: string, other: string): string =>
      `${capital(moved)} parte troppo presto: dov’era, poteva chiamare ${other}.`,
    taken: (moved: string, other: string): string =>
      `${capital(moved)} occupa il vuoto troppo presto: con un’altra vicina, ci andava ${other}.`,
    rival: (moved: string, other: string): string =>
      `In quel vuoto hai messo ${moved}, ma ci voleva ${other}.`,
    locked: (moved: string): string =>
      `${capital(moved)} serviva in un’altra ${line}, e ora non si muove più.`,
    redealt: "Il giro non era finito.",
  },
  lessons: {
    silenced: "Prima di spostare una carta, guarda se ne sta chiamando un’altra.",
    "too-early": "Prima di spostare una carta, guarda se il posto accanto si può liberare.",
    taken: "Prima di riempire un vuoto, guarda se puoi cambiare la carta che gli sta accanto.",
    rival: "Se un vuoto accetta più carte, guarda che posto libera ognuna, e chi la può seguire.",
    locked: `Prima di mettere un due, cerca la ${line} in cui il tre lo può seguire.`,
    redealt: "Prima di ridistribuire, segui ogni vuoto fino in fondo.",
  },

  spoilt: (move: number): string => `La mossa ${move} perde.`,
  wasWinning: (better: string): string => `Vinceva ${better}.`,
  wrongAces: "Con gli assi in quest’ordine non si poteva vincere. Con un altro ordine sì.",

  redealHere: (score: number): string => `${cards(score)} a posto: è il momento di ridistribuire.`,
  answers: {
    winnable: (first: string): string => `Da qui si vince: comincia con ${first}.`,
    unwinnable: "Da qui non si vince.",
    "wrong-aces": "Con gli assi così non si vince senza ridistribuire. Con un altro ordine sì.",
    unknown: "Non riesco a dire se da qui si vince.",
  },
}));
