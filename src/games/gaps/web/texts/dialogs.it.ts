import { DIRECTIONS } from "./directions.it.ts";
import { orient } from "./directions.ts";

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
    willRestart: "Hai già mosso: se cambi regola o ridistribuzioni, la partita ricomincia.",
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
    twoGoesFirst: "Il due va in testa",
  },
}));
