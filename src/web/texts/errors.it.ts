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
  } as Record<string, string>,
  layoutErrors: {
    "too-large": "Il testo è troppo lungo: al massimo 64 kB.",
    empty: "Non c’è nessuna carta.",
    unreadable: (line: number, text: string): string =>
      `Riga ${line}: «${text}» non è una carta di questo mazzo.`,
    doubled: (cards: string, line: number | null): string =>
      `Carte doppie${line ? ` (riga ${line})` : ""}: ${cards}.`,
    missing: (cards: string): string => `Carte mancanti: ${cards}.`,
  },
};
