import { section, type Section } from "../prose.ts";

const gapsRules = (cards: string): Section[] => [
  section("Lo scopo", "Mettere in ordine ogni fila, dall’asso al re, tutta di un seme."),
  section(
    "Come si gioca",
    `${cards} Si tolgono gli assi, e restano quattro vuoti. Metti un asso in testa a ogni fila, nell’ordine che vuoi: fino alla prima mossa puoi cambiare idea.`,
    "A ogni mossa una carta, presa da qualunque punto del tavolo, riempie un vuoto e ne lascia un altro. Hai vinto quando ogni fila è in ordine, dovunque sia il suo vuoto; hai perso quando non restano mosse né ridistribuzioni.",
  ),
  section(
    "Che carta va nel vuoto",
    "Con la regola italiana, «destra», ci va la carta dello stesso seme che precede la vicina di destra: il sei prima del sette. L’ultimo posto di una fila prende il suo re, e da lì la scala cresce all’indietro. Attenzione: l’asso non chiama il due.",
    "Con la regola «sinistra» ci va la carta che segue la vicina di sinistra, e la scala parte dall’asso. Con «entrambe» vale l’una o l’altra. Un vuoto che nessuna carta può riempire è segnato da una croce.",
  ),
  section(
    "Ridistribuire",
    "Se vuoi, puoi concederti una o due ridistribuzioni. Ogni fila tiene la scala già fatta, con un vuoto accanto, e le altre carte vengono rimescolate.",
  ),
  section(
    "Un po’ di storia",
    "Lacune e Buchi sono lo stesso gioco con due mazzi diversi, e sono gli antenati a carte scoperte del Rimpiattino. In inglese si chiama Gaps. Con un gioco perfetto se ne vincono circa due su tre, senza ridistribuire.",
  ),
];

export const pages = {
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
        "Un po’ di storia",
        "Il Rimpiattino, o solitario dei quattro re, si gioca nell’Italia centrale e meridionale con le carte napoletane. C’è chi lo chiama solitario dei re, scarta i re o anche Lacune, come il suo antenato a carte scoperte.",
        "La tradizione dice che un solitario non riuscito può riuscire con i semi in un altro ordine. Ha ragione: a fine partita, puoi provarci con «Cambia i semi».",
      ),
    ],
    enigma: [
      section(
        "Lo scopo",
        "È il Rimpiattino con tutte le carte scoperte. Delle 24 disposizioni dei semi ne vince una sola: trovala.",
      ),
      section(
        "Come si ragiona",
        "Tocca la testa di una fila per provarci un seme: è solo un appunto, e non ti impegna. Poi tocca una carta per vedere la sua catena: il posto dove va, il posto della carta che trova lì, e così via.",
        "Una catena che finisce su un re va bene. Una che si chiude ad anello non verrà mai raggiunta, e fa perdere. Quando non resta nessun anello, gioca le carte della riserva come nel Rimpiattino.",
        "Le carte ancora da sistemare sono più scure e un po’ più piccole. Puoi annullare quante mosse vuoi; il risultato arriva al quarto re.",
      ),
    ],
    lacune: gapsRules("Le 52 carte francesi stanno scoperte in quattro file da tredici."),
    buchi: gapsRules("Le 40 carte napoletane stanno scoperte in quattro file da dieci."),
  },
  keys: section(
    "Con la tastiera",
    "Con le frecce ti sposti sul tavolo; Invio o Spazio toccano la carta. I tasti da 1 a 4 prendono una carta della riserva, o un asso. Esc annulla la scelta, Z annulla la mossa, Y la ripete, H dà un suggerimento.",
  ),
  odds: {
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
    byNine: "Salvate da una delle nove",
    simulationChart: "Quante delle 24 disposizioni vincono, smazzata per smazzata.",
  },
};
