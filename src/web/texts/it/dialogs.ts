export const dialogs = {
  titles: {
    menu: "Menu",
    games: "Scegli il gioco",
    daily: "Partita del giorno",
    unfinished: "Partite in sospeso",
    ownDeal: "Gioca la tua smazzata",
    fill: "Che carta va nel vuoto?",
    map: "Le 24 disposizioni",
    rules: "Regole e storia",
    odds: "Le probabilità",
    statistics: "Statistiche",
    settings: "Impostazioni",
    data: "I tuoi dati",
  },
  game: "Gioco",
  language: "Lingua",
  blurbs: {
    rimpiattino: "Il solitario dei quattro re, a carte coperte.",
    enigma: "Rimpiattino a carte scoperte: una sola soluzione.",
    lacune: "52 carte francesi, quattro vuoti da riempire.",
    buchi: "Come Lacune, con le 40 napoletane.",
  },
  daily: {
    intro: "Uguale per tutti, e si può sempre vincere.",
    day: "Giorno",
    earlier: "Giorno prima",
    later: "Giorno dopo",
    won: "Riuscito",
    open: "Da giocare",
  },
  unfinished: {
    setSuits: "semi già disposti",
    none: "Non hai partite in sospeso.",
    moves: (count: number): string => (count === 1 ? "1 mossa" : `${count} mosse`),
  },
  ownDeal: {
    label: "Le carte, oppure il numero di una partita",
    order: {
      rimpiattino: "Fila per fila, da sinistra: le 36 carte del tavolo, poi le 4 della riserva.",
      gaps: "Fila per fila, da sinistra, assi compresi.",
    },
    spelling: {
      neapolitan: "Scrivi 6C oppure «sei di coppe». Semi: B, C, D, S. Fante 8, cavallo 9, re 10.",
      french:
        "Scrivi 6H, 6♥ oppure «sei di cuori». Le lettere sono quelle inglesi: C è fiori (non cuori), D quadri, H cuori, S picche.",
    },
    play: "Gioca",
    solve: "Risolvi",
  },
  fill: {
    rules: {
      right: "Quella che, nello stesso seme, precede la vicina di destra. È la regola italiana.",
      left: "Quella che, nello stesso seme, segue la vicina di sinistra. È la regola internazionale.",
      both: "Va bene l’una o l’altra. È il gioco facile.",
      montana: "Come Sinistra, ma il primo posto di una fila prende qualsiasi 2.",
    },
    redeals: "Ridistribuzioni",
    note: "Se hai già mosso, cambiare regola fa cominciare un nuovo tentativo.",
  },
  map: {
    intro: "Stesse carte, semi in un altro ordine: scegli una disposizione e riprova.",
    played: "appena giocata",
    tried: "già provata",
    nine: "sposta tutti i semi",
    wins: "vince",
    loses: "non vince",
    reveal: "Mostra quali vincono",
    revealNote: "Conta come aiuto.",
    count: (winning: number): string =>
      winning === 0
        ? "Nessuna disposizione vince: non era colpa tua."
        : winning === 1
          ? "C’è una sola disposizione vincente."
          : `Le disposizioni vincenti sono ${winning}.`,
    tries: (count: number): string => `Tentativi finora: ${count}.`,
  },
  statistics: {
    played: "Giocate",
    won: "Vinte",
    streak: "Vittorie di fila",
    bestStreak: "Serie migliore",
    dayStreak: "Giorni di fila",
    bestTime: "Tempo migliore",
    fewestMoves: "Minimo di mosse",
    helped: "Con aiuto",
    wonOf: (won: string, played: string): string => `${won} su ${played}`,
    note: "Le partite con aiuto sono contate a parte. Serie e primati valgono al primo tentativo.",
    chart: "Tu e il caso",
    chartNote: (won: string, played: string, share: string, chance: string): string =>
      `Vittorie al primo tentativo: ${won} su ${played}, cioè ${share}. Per puro caso se ne vince il ${chance}, e 19 volte su 20 si resta nella fascia chiara.`,
    chartEmpty: "Finisci una partita e vedrai qui le tue vittorie a confronto con il caso.",
    clear: "Azzera le statistiche",
    confirm: "Azzerare le statistiche di tutti i giochi? Non si può tornare indietro.",
    yes: "Sì, azzera",
    no: "No, tienile",
  },
  settings: {
    groups: { play: "Gioco", cards: "Carte", gaps: "Lacune e Buchi" },
    switches: {
      marks: ["Segna i posti giusti", "Disattivalo se preferisci contare."],
      quick: ["Gioco rapido", "Basta un tocco, se la fila del seme è già decisa."],
      clock: ["Mostra il tempo", ""],
      sound: ["Suoni", ""],
      cornerValues: ["Valore nell’angolo", "Le vere napoletane non ce l’hanno."],
      simpleCards: ["Carte semplificate", "Solo valore e seme, in grande."],
      fourColours: ["Quattro colori", "Un colore per seme, nelle carte francesi."],
      verdict: ["Dimmi se si può ancora vincere", "Non conta come aiuto."],
      winnableOnly: ["Solo partite che si possono vincere", ""],
    },
    grade: "Difficoltà delle nuove partite",
    anyGrade: "qualsiasi",
  },
  data: {
    intro:
      "Partite, statistiche e impostazioni restano su questo dispositivo. Per portarle su un altro, salvale in un file e aprilo là: si aggiungono a quelle che ci sono già.",
    export: "Esporta in un file",
    import: "Importa da un file",
    imported: (records: string, saves: string): string =>
      `Fatto. Risultati nel file: ${records}; partite salvate: ${saves}.`,
    refused: (reason: string): string => `File non importato: ${reason} I tuoi dati sono rimasti com’erano.`,
    reasons: {
      damaged: "è danneggiato.",
      foreign: "non è un file di Rimpiattino.",
      newer: "viene da una versione più recente del gioco.",
      oversized: "supera i 64 MB.",
    } as Partial<Record<string, string>>,
    noRoom: "Il browser non è riuscito a salvare tutto. Libera un po’ di spazio e importa di nuovo il file.",
  },
};
