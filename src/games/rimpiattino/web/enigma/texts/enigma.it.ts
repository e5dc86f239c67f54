import { NEAPOLITAN, type Suit } from "../../../../../cards/card.ts";
import { suitName } from "../../../../../cards/names.ts";
import type { Arrangement, Heads } from "../../../../../cards/suits.ts";
import { capital, pluralIn } from "../../../../../kit/texts/prose.ts";
import { suitsInRows, theSuit } from "../../texts/suits.it.ts";

const plural = pluralIn("it");

export default {
  buttons: { verify: "Verifica", clear: "Cancella la griglia", goOn: "Ora un enigma vero" },
  goal: "Trova la fila di ogni seme, senza anelli. Tocca una carta per vedere dove va.",
  easyGoal: "Trova la fila di ogni seme: tocca le carte per cercarne due che si rubano il posto.",
  oneLeft: "Resta un solo modo: sceglilo nella griglia, toccando due volte ogni casella.",
  noneLeft: "Non resta nessun modo: ricontrolla le tue scelte.",
  ready: "Ogni seme ha la sua fila. Se non vedi anelli, premi «Verifica».",
  notReady: "Prima scegli un seme per ogni fila: nella griglia un tocco esclude, due scelgono.",
  playingOut: "Giusto! Nessun anello: ogni carta va al suo posto.",
  wrongAnswer: "Sbagliato.",
  ring: (heads: Heads, cards: readonly string[]): string =>
    `Con ${suitsInRows(heads)} non riesce: ${cards.length === 2 ? cards.join(" e ") : `queste ${cards.length} carte`} si rubano il posto.`,
  ruledOut: (heads: Heads): string => `Un anello: con ${suitsInRows(heads)} non può riuscire.`,
  known: (heads: Heads): string => `Hai già visto un anello con ${suitsInRows(heads)}: cambia scelta.`,
  wrongRows: "Con le file già decise non può riuscire.",
  wayBack: { undo: "Annulla le mosse, o ricomincia.", restart: "Ricomincia da capo per liberare le file." },
  wrongCross: (suit: Suit, row: number): string =>
    `Hai escluso ${theSuit(suit)} dalla fila ${row}, ma nessun anello lo richiede.`,
  answer: (suits: Arrangement): string =>
    `Quest’ordine non ha anelli: ${[...suits].map((suit) => suitName(NEAPOLITAN, suit as Suit, "it")).join(", ")}. È nella griglia: premi «Verifica».`,
  unwinnable: "Gli anelli escludono ogni ordine dei semi: queste carte non hanno soluzione.",
  trace: {
    open: (the: string, rank: number, closer: number): string =>
      `${capital(the)} va al posto ${rank}: tocca la fila da provare. Un ${closer} lì può chiudere un anello.`,
    ring: (cards: number, heads: Heads): string =>
      `Un anello di ${cards} carte! Con ${suitsInRows(heads)} non può riuscire.`,
    noRow: (the: string, suit: Suit): string =>
      `${capital(the)} non ha dove andare: hai escluso ${theSuit(suit)} da ogni fila libera.`,
    king: (the: string, cards: number): string =>
      `Questa catena di ${cards} carte finisce con ${the}: qui non c’è un anello.`,
    home: (the: string): string => `${capital(the)} è già al suo posto.`,
    isKing: "I re non hanno un posto: non entrano in nessun anello.",
  },
  grid: {
    name: "Appunti: i semi e le file",
    left: (open: number): string => plural(open, "Resta # modo su 24", "Restano # modi su 24"),
    leftByChoices: (open: number): string => `Con le tue scelte: ${plural(open, "# modo", "# modi")}`,
    row: "Fila",
    marks: { open: "aperta", crossed: "esclusa", chosen: "scelta" },
    cell: (suit: string, row: number, mark: string, warning: string): string =>
      `${capital(suit)} in fila ${row}: ${mark}${warning && `, ${warning}`}`,
    ringed: "porta a un anello",
    clashes: "non va con gli altri appunti",
    cleared: "La griglia è vuota: puoi ricominciare.",
    clearedButSigns: "La griglia è vuota. I divieti rossi restano: sono gli anelli già trovati.",
    ended: "Per prendere appunti, annulla una mossa o ricomincia da capo.",
    settled: "Questa casella è già decisa: per liberarla, ricomincia da capo.",
    noSuit: (row: number): string => `Per la fila ${row} non resta nessun seme: sono esclusi o già scelti.`,
  },
  tutorial: {
    take: "Ogni seme vuole una fila, e un solo ordine riesce. Per cominciare, tocca il due di coppe.",
    unchoose: "Per ora non scegliere i semi: tocca la casella dorata per liberarla.",
    follow: "Un due va al posto 2, ma di quale fila? Prova la prima: tocca il cinque di coppe.",
    cross: "Si rubano il posto: è un anello, e fa perdere. Nella griglia, escludi le coppe dalla fila 1.",
    chooseSwords: "Bene! Le spade sono già in ordine in fila 3: tocca due volte la casella per sceglierle.",
    again: "Un tocco esclude, il secondo sceglie: toccala ancora.",
    chooseBatons: "Ora scegli i bastoni per la fila 4.",
    deduce: "Restano coppe e denari, e sai dove le coppe non vanno. Scegli tu le loro file.",
  },
};
