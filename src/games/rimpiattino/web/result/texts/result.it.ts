import type { Heads } from "../../../../../cards/suits.ts";
import { capital, pluralIn } from "../../../../../kit/texts/prose.ts";
import { suitsInRows } from "../../texts/suits.it.ts";

const plural = pluralIn("it");

export default {
  buttons: {
    why: "Perché?",
    next: "Avanti",
    done: "Ho capito",
    retry: "Riprova con altri semi",
    choose: "Scegli tu i semi",
    others: "Gli altri modi",
  },
  retryNote: "Se riprovi, le carte restano dove sono: sono i semi a cambiare fila.",
  waysNote: "A casa giochi col mazzetto, o con i semi già decisi? Si può: in alto, da «Regola».",
  allTurned: "Tutte le carte girate: capita 1 volta su 10.",
  score: {
    cards: (score: number): string => `${plural(score, "# carta", "# carte")} su 36`,
    remarks: {
      close: (missing: number): string => `per un soffio, ne mancavano ${missing}!`,
      short: (missing: number): string => `ne mancavano ${missing}.`,
      early: (missing: number): string => `ne mancavano ${missing}, i re sono usciti presto.`,
    },
    best: (score: number): string => `Il tuo record qui è ${score}.`,
    newBest: "È il tuo record qui.",
    unwinnable: "Con queste carte non poteva riuscire in nessun modo.",
  },
  explanation: {
    opens: (the: string, found: string): string => `${capital(the)} dovrebbe stare dove c’è ${found}.`,
    goesOn: (the: string, found: string): string => `Ma ${the} dovrebbe stare dove c’è ${found}.`,
    andSoOn: "E così via, una carta dopo l’altra…",
    closes: (the: string, first: string): string => `E ${the} dove c’è ${first}: è un anello chiuso.`,
    summary: (cards: number, heads: Heads): string =>
      `Nessuna mossa libera queste ${cards} carte: con ${suitsInRows(heads)} non può riuscire.`,
    another: (ring: number, rings: number): string => `Anello ${ring} di ${rings}.`,
  },
  map: {
    title: "Le 24 disposizioni",
    left: (possible: number, all: number): string =>
      possible === 0 ? "tutte escluse" : `${plural(possible, "resta # modo", "restano # modi")} su ${all}`,
    intro: (possible: number, all: number): string =>
      possible === 0
        ? "Gli anelli le escludono tutte: non era colpa tua."
        : possible === all
          ? "Stesse carte, semi in un altro ordine: scegli una disposizione e riprova."
          : `Gli anelli ne escludono ${all - possible}. Tocca una disposizione chiara per riprovare con le stesse carte.`,
    tags: {
      played: "appena giocata",
      tried: "già provata",
      ruledOut: "esclusa",
      nine: "ogni seme cambia fila",
      wins: "vince",
      loses: "non vince",
    },
    reveal: "Mostra quali vincono",
    revealNote: "Conta come aiuto.",
    count: (winning: number): string =>
      winning === 0
        ? "Nessuna disposizione vince: non era colpa tua."
        : winning === 1
          ? "C’è una sola disposizione vincente."
          : `Le disposizioni vincenti sono ${winning}.`,
  },
};
