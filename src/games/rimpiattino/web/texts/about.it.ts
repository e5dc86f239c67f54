import { section } from "../../../../web/texts/prose.ts";

export default {
  blurbs: {
    rimpiattino: "Il solitario dei quattro re, a carte coperte.",
    enigma: "Rimpiattino a carte scoperte: una sola soluzione.",
  },
  rules: {
    rimpiattino: [
      section(
        "Lo scopo",
        "Mettere ogni seme in una fila, dall’asso al cavallo, prima che escano i quattro re.",
      ),
      section(
        "Come si gioca",
        "Trentasei carte stanno coperte in quattro file da nove. Le altre quattro, scoperte, sono la riserva.",
        "Tocca una carta della riserva, poi il posto del suo valore, contando da sinistra: il fante vale 8, il cavallo 9. La carta che era lì si scopre e passa in riserva.",
        "La prima carta di ogni seme può andare in qualunque fila libera, e quella fila resta sua. È l’unica vera scelta del gioco, e non si annulla: per cambiarla si ricomincia da capo.",
        "I re non si giocano: restano in riserva e ne occupano un posto.",
      ),
      section(
        "L’ultima chance",
        "Quando esce il quarto re ci si ferma e si girano le carte rimaste. Se sono già tutte al loro posto, il solitario è riuscito lo stesso.",
      ),
      section(
        "Perché non riesce",
        "Fanno perdere gli anelli: carte che si rubano il posto a vicenda, dove nessuna mossa arriva. «Perché?» te li mostra uno alla volta.",
        "Un anello dipende solo dalle file dei suoi semi, quindi esclude tutte le disposizioni che danno a quei semi quelle file. «Riprova con altri semi» ne prende una non ancora esclusa, senza sbirciare: può perdere di nuovo.",
      ),
      section(
        "Un po’ di storia",
        "Il Rimpiattino, o solitario dei quattro re, si gioca nell’Italia centrale e meridionale con le carte napoletane. C’è chi lo chiama solitario dei re, scarta i re o anche Lacune, come il suo antenato a carte scoperte.",
        "La tradizione dice che un solitario non riuscito può riuscire con i semi in un altro ordine. Ha ragione: a fine partita, puoi provarci con «Riprova con altri semi».",
      ),
    ],
    enigma: [
      section(
        "Lo scopo",
        "È il Rimpiattino con tutte le carte scoperte. Delle 24 disposizioni dei semi ne vince una sola: quella che non lascia anelli, cioè carte che si rubano il posto a vicenda.",
      ),
      section(
        "Come si ragiona",
        "Cerca due carte come un 3 al posto 7 e un 7 al posto 3. Se sono dello stesso seme e nella stessa fila, quel seme non può avere quella fila. Se sono di semi diversi e in file diverse, non possono avere ciascuna la fila dell’altra; vale anche per due 3 al posto 3. Nei livelli più alti gli anelli sono più lunghi.",
        "Tocca una carta per seguirla: va al suo posto, la carta che trova lì va al proprio, e così via. Dove il seme non ha ancora una fila si accendono i posti possibili: toccane uno per provare. Se arrivi a un re va tutto bene; se torni alla prima carta è un anello.",
      ),
      section(
        "La griglia e la verifica",
        "Nella griglia un tocco esclude un seme da una fila, il secondo lo sceglie, il terzo riapre la casella. Un divieto rosso ricorda le scelte che portano a un anello già visto.",
        "Scelti i quattro semi, premi «Verifica»: le carte vanno a posto da sole, oppure vedi l’anello più corto e la risposta conta come sbagliata. Puoi anche giocare le carte a mano, e annullare quanto vuoi.",
      ),
    ],
  },
  levels: {
    easy: "Bastano gli anelli di 2 carte.",
    medium: "Servono anelli di 3 carte.",
    hard: "Servono anelli di 4 o 5 carte.",
    any: "Un enigma qualunque: quasi sempre ha anelli più lunghi.",
  },
  firstPuzzle: "Impara con l’enigma guidato",
  typing: "Fila per fila, da sinistra: le 36 carte del tavolo, poi le 4 della riserva.",
  setSuits: "semi già disposti",
  statistics: {
    chart: "Tu e il caso",
    chartNote: (won: string, played: string, share: string, chance: string): string =>
      `Vittorie al primo tentativo: ${won} su ${played}, cioè ${share}. Per puro caso se ne vince il ${chance}, e 19 volte su 20 si resta nella fascia chiara.`,
    chartEmpty: "Finisci una partita e vedrai qui le tue vittorie a confronto con il caso.",
  },
  odds: {
    title: "Le probabilità",
    exact: [
      section(
        "Una su dieci, una su quattro",
        "Le carte escono in ordine casuale, e si scoprono tutte solo se l’ultima delle quaranta è un re: succede esattamente una volta su dieci. L’ultima chance salva qualche altra partita, quasi sempre con una, due o tre carte coperte, e porta il totale al 25,1%.",
      ),
    ],
    exactChart: "Carte ancora coperte al quarto re: quanto spesso succede e, in oro, quanto spesso si vince.",
    reasons: [
      section(
        "L’ordine delle mosse non conta",
        "Ogni carta della riserva apre una catena: va al suo posto, ne scopre un’altra, e così via fino a un re. Le quattro catene non si incrociano mai, quindi in qualunque ordine le giochi scopri le stesse carte. Conta solo quale seme va in quale fila.",
      ),
      section(
        "Perché nove, e perché 24",
        "Quattro semi si dispongono in quattro file in 4 × 3 × 2 × 1 = 24 modi. Una descrizione tradizionale ne conta nove: secondo noi sono quelli che cambiano fila a tutti i semi, che sono appunto nove.",
      ),
      section(
        "Il secondo tentativo",
        "Dopo una sconfitta, un’altra disposizione presa a caso vince poco meno di una volta su quattro. Ma almeno una delle nove vince nell’89,9% dei casi, e almeno una delle altre 23 nel 99,3%. In tutto si può vincere il 99,5% delle smazzate.",
      ),
    ],
    simulation: "Provare per credere",
    run: "Avvia la simulazione",
    stop: "Ferma",
    deals: "Smazzate giocate",
    allTurned: "Tutte scoperte",
    won: "Vinte al primo tentativo",
    winnable: "Si potevano vincere",
    second: "Vinte al secondo",
    byNine: "Vinte con una delle nove",
    simulationChart: "Quante delle 24 disposizioni vincono, smazzata per smazzata.",
  },
};
