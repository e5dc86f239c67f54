import { section } from "../../../../../kit/texts/prose.ts";

export default {
  and: " e ",
  game: "Gioco",
  deals: (deals: string): string => `${deals} smazzate`,
  perfect: {
    section: section(
      "Con un gioco perfetto",
      "Qui le carte sono tutte scoperte, e un programma può cercare fra tutte le mosse possibili: una smazzata conta come vinta se c’è un modo di finirla senza ridistribuire, scegliendo anche l’ordine degli assi. Lacune e Buchi sono con la regola italiana; «A sinistra» ne è lo specchio, e ha le stesse probabilità.",
    ),
    caption:
      "Smazzate che si possono vincere: intervalli al 95%, allargati per tener conto di quelle che il programma non ha saputo decidere.",
    winnable: "Si possono vincere",
  },
  advice: {
    section: section(
      "Seguendo i suggerimenti",
      "Con le ridistribuzioni un gioco perfetto dovrebbe conoscere le carte rimescolate. I suggerimenti non le guardano: vincono il giro se si può, altrimenti ridistribuiscono nel punto che lascia più probabilità di vincere dopo.",
    ),
    caption: (deals: string): string => `Partite vinte su ${deals} smazzate. I margini sono al 95%.`,
    won: "Vinte",
    fixed: "semi fissi",
  },
  shapes: {
    section: section(
      "Più carte non è sempre meglio",
      "Dopo una ridistribuzione conta solo quanto sono lunghe le quattro scale. Una fila finita spreca il suo vuoto: a parità di carte a posto, con le scale alla pari si vince molto più spesso. Ecco perché a volte un suggerimento lascia una carta fuori posto.",
    ),
    caption: (deals: string): string =>
      `Ultimi giri di Lacune vinti dai suggerimenti, su ${deals} ridistribuzioni per riga. I margini sono al 95%.`,
    runs: "Scale",
    cards: "Carte",
  },
  model: {
    section: (sight: number) =>
      section(
        "Guardando poche mosse avanti",
        `Nessuno gioca così bene. Per farsi un’idea della differenza c’è un giocatore artificiale, che guarda ${sight} mosse avanti, non annulla mai e prende gli assi in un ordine fisso. È un modello: queste cifre non vengono da partite di persone.`,
        "Senza ridistribuire, insomma, una smazzata presa a caso riesce di rado. Per questo il gioco offre i livelli, scelti in base a quanto spesso li vince il modello.",
      ),
    caption: (deals: string): string =>
      `Partite vinte dal modello su ${deals} smazzate, con la regola italiana. I margini sono al 95%.`,
    redeals: "Ridistribuzioni",
  },
  published: {
    section: section(
      "I risultati pubblicati",
      "Con 52 carte il gioco è stato studiato sotto il nome di Gaps, in due varianti: Montana, e «A sinistra» con i semi delle file fissati prima di vedere le carte. Senza la scelta degli assi si vince molto meno.",
    ),
    caption: "Smazzate che si possono vincere senza ridistribuire, con il margine dato dagli autori.",
    source: "Fonte",
    fixed: "Semi fissi",
  },
};
