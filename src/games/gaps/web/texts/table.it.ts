import type { Place } from "../../../../cards/place.ts";
import { capital } from "../../../../web/texts/prose.ts";
import type { Fill } from "../../position.ts";
/** What a refusal can say of the card at fault. `the` is its name with the article. */
interface Culprit {
  readonly the: string;
  readonly fill: Fill;
}

export default {
  aces: "Assi da collocare",
  toPlace: "Da collocare",
  buttons: {
    placeAces: "Colloca gli assi",
    redeal: (left: number): string => `Ridistribuisci (${left})`,
    goBack: "Torna a prima dell’errore",
    watch: "Guarda la soluzione",
    pause: "Pausa",
    resume: "Continua",
    step: "Una mossa",
    stop: "Gioco io",
    fill: "Regola",
  },
  fills: { right: "Destra", left: "Sinistra", both: "Entrambe", montana: "Montana" },
  prompts: {
    "place-aces": "Metti un asso in testa a ogni fila.",
    "fill-gap": "Tocca un vuoto, o una carta che può muoversi.",
    redeal: "Non ci sono più mosse: puoi ridistribuire.",
  },
  holding: {
    ace: (the: string): string => `Metti ${the} in testa a una fila.`,
    either: "Le mosse possibili sono due: scegline una.",
  },
  moved: (the: string, { row, place }: Place): string =>
    `${capital(the)} è ${place === 0 ? `in testa alla fila ${row}` : `in fila ${row}, posto ${place}`}.`,
  lessons: {
    aces: "Tocca un asso, poi l’inizio di una fila: sarà la fila del suo seme.",
    gap: "Ogni vuoto mostra la carta che gli serve: toccalo per spostarla lì.",
  },
  results: {
    blocked: "Non ci sono più mosse.",
  },
  verdicts: {
    winnable: "Si può ancora vincere",
    unwinnable: "Non si può più vincere",
    unknown: "Non so ancora se si vince",
    "wrong-aces": "Con gli assi così non si vince",
    neverWinnable: "Questa partita non si può vincere",
    withoutRedeal: "senza ridistribuire",
  },
  hints: {
    move: (the: string, { row, place }: Place): string =>
      place === 0 ? `metti ${the} in testa alla fila ${row}` : `metti ${the} in fila ${row}, posto ${place}`,
    redeal: "ridistribuisci le carte",
    proven: (move: string): string => `Per vincere, ${move}.`,
    guess: (move: string): string => `È solo un’ipotesi: ${move}.`,
    goBack: "Da qui non si vince: torna a prima dell’errore.",
    hopeless: "Non trovo un modo di vincere, né da qui né tornando indietro.",
    thinking: "Ci sto pensando…",
    noSolver: "Il risolutore non risponde: puoi giocare senza.",
    nowhereBack: "Non trovo una posizione precedente da cui si vinca.",
    wentBack: (moves: number): string =>
      moves === 0
        ? "Da qui si può già vincere."
        : `Indietro di ${moves === 1 ? "una mossa" : `${moves} mosse`}: da qui si vince.`,
    noProof: "Non ho trovato una soluzione, ma non posso escluderla.",
    unwinnable: "Da qui non c’è soluzione: è dimostrato.",
    watching: "Ecco la soluzione, una mossa alla volta.",
  },
  refusals: {
    "aces-first": "Prima metti i quattro assi in testa alle file.",
    "ace-goes-to-head": "Un asso va in testa a una fila, a sinistra.",
    "no-ace-taken": "Prima scegli un asso.",
    "ace-is-fixed": "Dopo la prima mossa gli assi non si spostano più.",
    "ace-does-not-call": "Con questa regola l’asso non chiama il due: conta la carta a destra del vuoto.",
    "place-is-taken": "Quel posto è occupato: le carte vanno solo nei vuoti.",
  },
  deadGap: {
    right: "Qui non entra nulla: a destra c’è un due o un altro vuoto.",
    left: "Qui non entra nulla: a sinistra c’è un re o un altro vuoto.",
    montana: "Qui non entra nulla: a sinistra c’è un re o un altro vuoto.",
    both: "Qui non entra nulla: nessuna delle due vicine chiama una carta.",
  },
  cardRefusals: {
    "gap-takes-another": ({ the }: Culprit): string => `In questo vuoto va ${the}.`,
    "king-needs-last-place": ({ the }: Culprit): string =>
      `${capital(the)} va solo all’ultimo posto della sua fila, quando è vuoto.`,
    "no-gap-for-card": ({ the, fill }: Culprit): string =>
      `${capital(the)} aspetta un vuoto ${
        {
          right: "a sinistra della carta successiva del suo seme",
          left: "a destra della carta precedente del suo seme",
          montana: "a destra della carta precedente del suo seme",
          both: "accanto alla carta precedente o successiva",
        }[fill]
      }.`,
  },
  fill: {
    title: "Che carta va nel vuoto?",
    rules: {
      right: "Quella che, nello stesso seme, precede la vicina di destra. È la regola italiana.",
      left: "Quella che, nello stesso seme, segue la vicina di sinistra.",
      montana: "Come a sinistra, ma il primo posto di una fila prende qualunque due.",
      both: "Va bene l’una o l’altra. È il gioco facile.",
    },
    redeals: "Ridistribuzioni",
    note: "Se hai già mosso, cambiare regola fa cominciare un nuovo tentativo.",
  },
};
