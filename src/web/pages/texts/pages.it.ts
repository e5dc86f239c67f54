import type { Texts } from "../../../kit/texts/index.ts";

export default {
  home: {
    title: "Rimpiattino, il solitario dei quattro re, e altri solitari",
    description:
      "Il solitario dei quattro re con le carte napoletane, insieme a Enigma, Lacune, Buchi, Montana e Addiction. Ti dice se si poteva vincere, e come.",
  },
  notFound: {
    heading: "Questa pagina non c’è",
    text: "Forse il link è arrivato tagliato. Le carte, però, sono pronte.",
    toTable: "Vai al tavolo",
  },
  needsScript: "Per giocare serve JavaScript. Le regole e le probabilità si leggono anche senza.",
  promise: "Gratis, senza pubblicità e senza registrazione. Dopo la prima partita funziona anche senza rete.",
  rulesOf: (game: string): string => `Regole di ${game}`,
  play: (game: string): string => `Gioca ${/^A/.test(game) ? "ad" : "a"} ${game}`,
  contents: "In questa pagina",
  otherPages: "Tutte le pagine",
  deal: "Una partita appena distribuita.",
  controls: {
    title: "I comandi",
    traditional: "I tre pulsanti della tradizione sono sempre in vista:",
    newGame: "Mescola e distribuisce di nuovo.",
    cancel: "Posa la carta che hai preso, senza giocarla.",
    restart: "Rimette le stesse carte com’erano all’inizio.",
    others: ({ takeBack, undo, redo, hint }: Texts["buttons"]): string =>
      `Se hai lasciato una partita per sbaglio, fino alla mossa successiva c’è «${takeBack}». Le due frecce sono «${undo}» e «${redo}»; la lampadina è il «${hint}». Ogni mossa viene salvata: puoi chiudere la pagina e continuare un altro giorno.`,
  },
  odds: {
    title: "Quante volte riesce il solitario dei quattro re? Le probabilità",
    description:
      "Le probabilità di vincere a Rimpiattino, Lacune e Buchi: il calcolo esatto, i grafici, il gioco perfetto e i risultati pubblicati.",
    heading: "Le probabilità",
    lead: "Quante volte riesce un solitario, e quanto dipende da chi gioca.",
  },
};
