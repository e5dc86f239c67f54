import { section, type Section } from "../../../../kit/texts/prose.ts";
import { DIRECTIONS } from "./directions.it.ts";
import { type Directions, orient } from "./directions.ts";

const learning = section(
  "Imparare",
  "I finali sono partite quasi finite, dalla più corta alla più lunga: li trovi toccando «Livello». Dopo una sconfitta, «Rivedi la partita» confronta ogni giro con quello che farebbe un buon giocatore, e mostra fino a tre momenti da ritentare. Quel giocatore è un modello, un programma che vede da due a quattro mosse avanti: non viene da partite di persone.",
  "I consigli non guardano mai come usciranno le carte rimescolate. Se non si vince senza ridistribuire, il suggerimento punta alle scale con cui poi si vince più spesso, che non sono sempre le più lunghe. Quella probabilità è una stima, e vale per chi gioca come i suggerimenti.",
  "Suggerimenti, «Si può ancora vincere?», la soluzione e il rivedere una partita persa contano come aiuto per quella smazzata. Annullare una mossa no.",
);

const gapsRules = ({ line, before, after }: Directions, cards: string): Section[] => [
  section("Lo scopo", `Mettere in ordine ogni ${line}, dall’asso al re, tutta di un seme.`),
  section(
    "Come si gioca",
    `${cards} Si tolgono gli assi, e restano quattro vuoti. Un asso va in testa a ogni ${line}, nell’ordine che vuoi: fino alla prima mossa puoi cambiare idea. Nelle partite di un livello gli assi sono già al posto giusto.`,
    `A ogni mossa una carta, presa da qualunque punto del tavolo, riempie un vuoto e ne lascia un altro. Hai vinto quando ogni ${line} è in ordine, dovunque sia il suo vuoto; hai perso quando non restano mosse né ridistribuzioni.`,
  ),
  section(
    "Che carta va nel vuoto",
    `Italiana: conta la carta ${after}, che chiama la precedente dello stesso seme: il sette chiama il sei. L’ultimo posto di una ${line} prende il suo re, e da lì la scala cresce all’indietro. Attenzione: l’asso non chiama il due.`,
    `A sinistra: conta la carta ${before}, che chiama la successiva, e la scala parte dall’asso. Libera: vale l’una o l’altra.`,
    "Un vuoto che nessuna carta può riempire è segnato da una croce.",
  ),
  section(
    "Ridistribuire",
    `Se vuoi, puoi concederti fino a tre ridistribuzioni. Ogni ${line} tiene la scala già fatta, con un vuoto accanto, e le altre carte vengono rimescolate. A partita bloccata puoi sempre chiederne una in più, che conta come aiuto.`,
  ),
  learning,
  section(
    "Un po’ di storia",
    "Lacune e Buchi sono lo stesso gioco con due mazzi diversi, e sono gli antenati a carte scoperte del Rimpiattino. All’estero si gioca come Montana, che trovi tra gli altri giochi. Con la regola italiana e un gioco perfetto se ne vincono circa due su tre, senza ridistribuire.",
  ),
];

const montanaRules = ({ line, lines, before, afterThe }: Directions): Section[] => [
  section("Lo scopo", `Mettere in ordine ogni ${line}, dal due al re, tutta di un seme.`),
  section(
    "Come si gioca",
    `Le 52 carte francesi stanno scoperte in quattro ${lines} da tredici. Si mettono da parte gli assi, e restano quattro vuoti.`,
    "A ogni mossa una carta, presa da qualunque punto del tavolo, riempie un vuoto e ne lascia un altro. Il punteggio è il numero di carte a posto, su 48. Hai perso quando non restano mosse né ridistribuzioni.",
  ),
  section(
    "Che carta va nel vuoto",
    `Conta la carta ${before}, che chiama la successiva dello stesso seme: il quattro di cuori va ${afterThe("il tre di cuori")}. Al primo posto di una ${line} va un due qualsiasi, ed è lui a darle il seme.`,
    `Non entra nulla ${afterThe("un re")}, né ${afterThe("un altro vuoto")}. Quel vuoto è segnato da una croce.`,
  ),
  section(
    "Montana o Addiction",
    "Nel Montana, detto anche Gaps, hai due ridistribuzioni, e un due può passare da un primo posto a un altro. In Addiction ne hai tre, ma un due al primo posto non si muove più, nemmeno se ci è capitato distribuendo. Per passare dall’uno all’altro tocca «Regola», sopra il tavolo.",
  ),
  section(
    "Ridistribuire",
    `Puoi ridistribuire quando vuoi. Ogni ${line} tiene la scala che parte dal suo due, seguita da un vuoto, e le altre carte vengono rimescolate. Finite le ridistribuzioni, a partita bloccata puoi chiederne una in più, che conta come aiuto.`,
  ),
  learning,
  section(
    "Un po’ di storia",
    "È Lacune come si gioca fuori d’Italia. Si chiama Gaps, Montana o Spaces, e sui siti di giochi Addiction.",
  ),
];

export default orient(DIRECTIONS, (directions) => ({
  blurbs: {
    lacune: "52 carte francesi, quattro vuoti da riempire.",
    buchi: "Come Lacune, con le 40 napoletane.",
    montana: "Detto anche Gaps o Addiction: dal due al re, rimescolando.",
  },
  rules: {
    lacune: gapsRules(
      directions,
      `Le 52 carte francesi stanno scoperte in quattro ${directions.lines} da tredici.`,
    ),
    buchi: gapsRules(
      directions,
      `Le 40 carte napoletane stanno scoperte in quattro ${directions.lines} da dieci.`,
    ),
    montana: montanaRules(directions),
  },
  typing: {
    withAces:
      "Fila per fila, da sinistra, assi compresi. In una partita in corso, scrivi -- per ogni vuoto e comincia ogni fila (o colonna) col suo asso, se è già collocato.",
    montana: "Scrivi ogni fila (o colonna) su una riga, con -- per ogni vuoto.",
  },
  levels: {
    easy: "Si vince guardando poche mosse avanti.",
    medium: "Ci vuole attenzione: riesce circa una volta su tre.",
    hard: "Si può vincere, ma solo con un piano.",
    any: "Una smazzata qualsiasi. Gli assi li collochi tu.",
    note: "I livelli vengono da un modello di giocatore, non da partite di persone.",
  },
  levelsWithRedeals: {
    easy: "Guardando poche mosse avanti e ridistribuendo, riesce più di una volta su due.",
    hard: "Si può vincere anche senza ridistribuire, ma solo con un piano.",
    any: "Una smazzata qualsiasi.",
  },
  endgames: {
    title: "Finali",
    progress: (won: number, all: number): string =>
      `Partite quasi finite, per imparare. Riusciti: ${won} su ${all}.`,
  },
  settings: {
    title: "Lacune, Buchi e Montana",
    switches: {
      verdict: ["Dimmi se si può ancora vincere", "A ogni mossa. Conta come aiuto."],
      winnableOnly: ["Solo partite che si possono vincere", "Vale per il livello «A caso»."],
    },
  },
}));
