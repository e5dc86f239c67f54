import { capital } from "../../../../kit/texts/prose.ts";
import { DIRECTIONS } from "./directions.it.ts";
import { orient } from "./directions.ts";

const withoutRedeal = (hasRedealt: boolean): string => (hasRedealt ? " senza ridistribuire" : "");

export default orient(DIRECTIONS, ({ line, before, after }) => ({
  rule: {
    title: "Che carta va nel vuoto?",
    fills: {
      right: `Conta la carta ${after}: il sette chiama il sei dello stesso seme.`,
      left: `Conta la carta ${before}: il tre chiama il quattro dello stesso seme.`,
      montana: `Come «A sinistra», ma al primo posto di una ${line} va un due qualsiasi. È la regola internazionale.`,
      addiction: "Come Montana, ma un due al primo posto non si muove più.",
      both: "Contano tutte e due le vicine. È la più facile.",
    },
    redeals: "Ridistribuzioni",
    worldwide: "Montana, due ridistribuzioni",
    willRestart: "Hai già mosso: se cambi regola o ridistribuzioni, la partita ricomincia.",
    restarted: "La partita è ricominciata.",
    unproven: "Con questa regola non è detto che la smazzata si possa vincere.",
    dealAnother: "Cambia smazzata",
  },
  ladder: {
    title: "Finali",
    note: "Dal più corto al più lungo. Si possono vincere tutti, e in ognuno c’è una mossa che perde.",
    name: (stage: number): string => `Finale ${stage}`,
    won: "riuscito",
    ideas: {
      king: "Il re va in fondo",
      "dead-gap": "Il vuoto bloccato",
      order: "L’ordine conta",
      parking: "Il parcheggio",
    },
  },
  review: {
    title: "Rivedi la partita",
    spoilt: (move: number, hasRedealt: boolean): string =>
      `Si poteva vincere${withoutRedeal(hasRedealt)}, ma la mossa ${move} perde.`,
    astray: (move: number, hasRedealt: boolean): string =>
      `Prima della mossa ${move} si poteva vincere${withoutRedeal(hasRedealt)}. Dopo, non so dire dove si è persa.`,
    wrongAces:
      "L’errore è venuto prima delle mosse: con gli assi in quell’ordine non si poteva vincere. Con un altro ordine sì.",
    never: "Non hai sbagliato nulla: questa partita non si poteva vincere, comunque la si giocasse.",
    neverWithRedeals:
      "Non si poteva vincere né con le carte iniziali né con quelle uscite ridistribuendo. Ridistribuendo in un altro momento, chissà.",
    unknown:
      "Non so dire se questa partita si poteva vincere: non ho trovato una soluzione, ma non posso escluderla.",
    moves: "Le tue mosse",
    redeal: "ridistribuire",
    standings: { sound: ": si poteva ancora vincere", mistake: ": la mossa che perde", other: "" },
    made: "Hai mosso",
    better: "Si vinceva con",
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
    retry: "Riprova da qui",
    isHelp: "Da ora la partita conta tra quelle con aiuto.",
  },
}));
