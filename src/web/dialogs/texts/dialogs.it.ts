import { section, pluralIn } from "../../../kit/texts/prose.ts";

const plural = pluralIn("it");

export default {
  titles: {
    menu: "Menu",
    games: "Scegli il gioco",
    unfinished: "Partite in sospeso",
    ownDeal: "Inserisci le carte",
    rules: "Regole e storia",
    odds: "Le probabilità",
    statistics: "Statistiche",
    settings: "Impostazioni",
    data: "I tuoi dati",
  },
  game: "Gioco",
  language: "Lingua",
  today: {
    intro: "Partite uguali per tutti, che si possono vincere.",
    statuses: { fresh: "Da giocare", playing: "In corso", lost: "Non riuscito", won: "Riuscito" },
    noStreak: "Vincine una per cominciare la serie",
    keepStreak: "Vincine una oggi per continuare.",
    past: "Una partita cominciata dopo il suo giorno non allunga la serie.",
    begunInTime: "Quel giorno hai cominciato una partita: se la vinci, il giorno conta nella serie.",
    marks: { done: "fatto", late: "vinto in un altro giorno" },
    earlier: "Mese prima",
    later: "Mese dopo",
  },
  level: {
    title: "Scegli il livello",
    note: "Comincia una nuova partita.",
  },
  unfinished: {
    none: "Non hai partite in sospeso.",
    moves: (count: number): string => plural(count, "# mossa", "# mosse"),
    notes: "solo appunti",
    lost: "già contata come persa",
    lostUnlessResumed: "conta come persa, se non la riprendi ora",
  },
  ownDeal: {
    label: "Le carte, oppure il numero di una partita",
    spelling: {
      neapolitan: "Scrivi 6C oppure «sei di coppe». Semi: B, C, D, S. Fante 8, cavallo 9, re 10.",
      french:
        "Scrivi 6H, 6♥ oppure «sei di cuori». Le lettere sono quelle inglesi: C è fiori (non cuori), D quadri, H cuori, S picche.",
    },
    clear: "Svuota",
    play: "Gioca",
    solve: "Risolvi",
  },
  statistics: {
    none: "Finisci una partita, e qui vedrai come stai andando.",
    solved: "Smazzate risolte",
    solvedAtFirstTry: "Al primo tentativo",
    daysInARow: "Giorni di fila",
    mostDays: "Record di giorni",
    played: "Giocate",
    won: "Vinte",
    streak: "Vittorie di fila",
    bestStreak: "Serie migliore",
    bestTime: "Tempo migliore",
    fewestMoves: "Record di mosse",
    meanScore: "Punteggio medio",
    helped: "Con aiuto",
    wonOf: (won: string, played: string): string => `${won} su ${played}`,
    note: "Ogni tentativo è una partita giocata. Vittorie di fila e primati valgono al primo, senza aiuto.",
    clear: "Azzera le statistiche",
    confirm:
      "Azzerare le statistiche di tutti i giochi? Si cancellano anche il calendario di «Oggi» e i giorni di fila. Non si può tornare indietro.",
    yes: "Sì, azzera",
    no: "No, tienile",
    clean: "Vinte senza annullare",
    all: "Tutte",
    rule: "Regola",
    progress: "I tuoi progressi",
    progressNote: (games: string): string =>
      `Le vittorie senza aiuto, dalla prima partita all’ultima: ogni punto è la media delle ultime ${games}.`,
  },
  rulesPage: "La guida completa: strategia e comandi",
  artwork: {
    legend: "Il mazzo da 40 carte",
    unreachable: "Questo mazzo non è ancora stato scaricato: arriva alla prossima visita con la connessione.",
  },
  settings: {
    groups: { play: "Gioco", cards: "Carte" },
    switches: {
      marks: ["Mostra dove va la carta", "Disattivalo se preferisci contare."],
      quick: ["Gioco rapido", "Basta un tocco, se la fila del seme è già decisa."],
      clock: ["Mostra il tempo", ""],
      sound: ["Suoni", ""],
      cornerValues: ["Valore nell’angolo", "Le vere napoletane non ce l’hanno."],
      simpleCards: ["Carte semplificate", "Solo valore e seme, in grande."],
      keepRows: [
        "File sempre orizzontali",
        "Niente colonne col telefono in verticale: le carte sono più piccole.",
      ],
      fourColours: ["Quattro colori", "Un colore per seme, nelle carte francesi."],
      clockInLuck: ["Il tempo anche nei giochi di fortuna", ""],
    },
  },
  keys: section(
    "Con la tastiera",
    "Con le frecce ti sposti sul tavolo; N salta alla prossima mossa possibile; Invio o Spazio toccano la carta. I tasti da 1 a 4 prendono una carta della riserva, o un asso. Esc annulla la scelta, Z annulla la mossa, Y la ripete, H dà un suggerimento.",
  ),
};
