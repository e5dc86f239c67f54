import type { Language } from "../../cards/language.ts";

export default {
  language: "it" as Language,
  badLink: (part: string, reason: string): string =>
    `Link non valido (${part}). ${reason} Le tue partite sono intatte.`,
  inputErrors: {
    "bad-game": "Non c’è un gioco con questo nome.",
    "bad-deal": "Il numero della partita va da 1 a 4294967295.",
    "bad-suits":
      "Servono le quattro lettere dei semi, una volta ciascuna: BCDS, o CDHS con le carte francesi.",
    "bad-fill": "La regola può essere right, left, both, montana o addiction.",
    "bad-redeals": "Le ridistribuzioni possono essere 0, 1, 2 o 3.",
    "bad-level": "Il livello può essere easy, medium o hard.",
    "bad-stage": "Questo gioco non ha quella lezione.",
    "bad-day": "La data deve esistere ed essere scritta così: 2026-12-25.",
    "future-day": "Quel giorno non è ancora arrivato.",
    "two-deals": "Un link può indicare una sola partita.",
    "no-link": "Qui non trovo il link di una partita. Copia di nuovo il messaggio, per intero.",
    "several-links": "Qui c’è più di un link: lascia solo quello da aprire.",
    "long-message": "Il testo è troppo lungo: copia solo il messaggio con il link.",
    "unclear-rule":
      "Forse è una regola, ma non voglio indovinare. Togli la frase, oppure scrivi ogni regola da sola: «Regola: a sinistra», «2 ridistribuzioni», «semi DCBS».",
    "unknown-key":
      "Non so dove stanno queste carte. Usa i nomi «tavolo» e «riserva», o da «fila1» a «fila4».",
    "no-cards": "Questo link non contiene le carte: aprilo nel browser.",
    "open-quote": "Nel CSV ci sono virgolette aperte e mai chiuse.",
    "several-layouts": "Il testo contiene più di una smazzata: lasciane una sola.",
    "two-values": "Il testo indica due regole diverse, o due ordini dei semi: lasciane uno solo.",
  } as Record<string, string>,
  layoutErrors: {
    "too-large": "Il testo è troppo lungo: al massimo 64 kB.",
    empty: "Non c’è nessuna carta.",
    unreadable: (line: number, text: string): string =>
      `Riga ${line}: «${text}» non è una carta di questo mazzo.`,
    doubled: (cards: string, line: number | null): string =>
      `Carte doppie${line ? ` (riga ${line})` : ""}: ${cards}.`,
    atLine: (line: number, text: string): string => `Riga ${line}, «${text}».`,
    otherShape: (found: string, expected: string, mayBeColumns: boolean): string =>
      `Le righe hanno ${found} carte, ma ne servono ${expected}. ${mayBeColumns ? "Se le file stanno in colonna, scrivi ogni colonna su una riga." : "Scrivi ogni fila su una riga."}`,
    otherGame: (name: string): string =>
      `Il testo parla di ${name}: scegli quel gioco, oppure togli il nome.`,
    wrongGaps: (gaps: number): string =>
      `I vuoti devono essere 4, ma qui ne conto ${gaps}: scrivi -- per ogni vuoto.`,
    unclearPosition:
      "Sembra una partita in corso: comincia ogni fila col suo asso e scrivi -- per ciascuno dei 4 vuoti. Se è una smazzata nuova, scrivi le sue file di seguito, su una riga sola.",
    missing: (cards: string): string => `Carte mancanti: ${cards}.`,
  },
};
