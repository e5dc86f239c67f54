import type { Card, Deck } from "../../../cards/card.ts";
import { cardName } from "../../../cards/notation/names.ts";
import type { Place } from "../../../cards/place.ts";
import type { GameId } from "../../../play/setup.ts";
import { capital, type Culprit } from "../prose.ts";

const ORDINALS = [
  "primo",
  "secondo",
  "terzo",
  "quarto",
  "quinto",
  "sesto",
  "settimo",
  "ottavo",
  "nono",
  "decimo",
];
const GAMES = { rimpiattino: "Rimpiattino", enigma: "Enigma", lacune: "Lacune", buchi: "Buchi" };

export const table = {
  locale: "it-IT",
  games: GAMES,
  title: (game: GameId): string =>
    game === "rimpiattino" ? "Rimpiattino, il solitario dei quattro re" : `${GAMES[game]} · Rimpiattino`,
  dealNumber: (deal: number): string => `n. ${deal}`,
  typedDeal: "la tua smazzata",
  grades: { easy: "facile", medium: "media", hard: "difficile" },
  helped: "con aiuto",
  time: "Tempo",
  theCard(deck: Deck, card: Card): string {
    const name = cardName(deck, card, "it");
    return (/^[ao]/.test(name) ? "l’" : name.startsWith("donna") ? "la " : "il ") + name;
  },
  atTry(number: number): string {
    const ordinal = ORDINALS[number - 1];
    if (!ordinal) return `al tentativo n. ${number}`;
    return `${ordinal === "ottavo" ? "all’" : "al "}${ordinal} tentativo`;
  },
  names: {
    board: "Tavolo",
    reserve: "Riserva",
    aces: "Assi da collocare",
    place: ({ row, place }: Place): string => `Fila ${row}, posto ${place}`,
    ace: (row: number): string => `Fila ${row}, asso`,
    suit: (row: number): string => `Fila ${row}, seme`,
    toPlace: "Da collocare",
    down: "coperta",
    empty: "vuoto",
    free: "libera",
    pencilled: "in prova",
    wants: (cards: string[]): string => `serve ${cards.join(" o ")}`,
    looks: { unplaced: "da sistemare", settled: "al suo posto", wrong: "fuori posto", dead: "bloccato" },
    marks: { target: "mossa possibile", movable: "si può muovere", hinted: "suggerimento" },
  },
  buttons: {
    newGame: "Nuova partita",
    cancel: "Annulla scelta",
    restart: "Ricomincia da capo",
    undo: "Annulla mossa",
    redo: "Ripeti mossa",
    hint: "Suggerimento",
    lastChance: "Ultima chance",
    finish: "Finisci da solo",
    takeBack: "Riprendi la partita",
    why: "Perché?",
    map: "Cambia i semi",
    share: "Condividi",
    placeAces: "Colloca gli assi",
    redeal: (left: number): string => `Ridistribuisci (${left})`,
    goBack: "Torna a prima dell’errore",
    watch: "Guarda la soluzione",
    pause: "Pausa",
    resume: "Continua",
    step: "Una mossa",
    stop: "Gioco io",
    menu: "Menu",
    games: "Cambia gioco",
    fill: "Regola",
    close: "Chiudi",
  },
  fills: { right: "Destra", left: "Sinistra", both: "Entrambe", montana: "Montana" },
  prompts: {
    play: "Scegli una carta della riserva.",
    "last-chance": "Quattro re! Ultima chance: gira le carte, devono essere tutte al loro posto.",
    "place-aces": "Metti un asso in testa a ogni fila.",
    "fill-gap": "Tocca un vuoto, o una carta che può muoversi.",
    redeal: "Non ci sono più mosse: puoi ridistribuire.",
    none: "",
  },
  holding: {
    chooseRow: (the: string, rank: number): string =>
      `${capital(the)} va al posto ${rank}: scegli tu la fila.`,
    place: (the: string): string => `Metti ${the} al suo posto.`,
    ace: (the: string): string => `Metti ${the} in testa a una fila.`,
    either: "Le mosse possibili sono due: scegline una.",
  },
  turned: (the: string): string => `Hai scoperto ${the}.`,
  moved: (the: string, { row, place }: Place): string =>
    `${capital(the)} è ${place === 0 ? `in testa alla fila ${row}` : `in fila ${row}, posto ${place}`}.`,
  chains: {
    king: (length: number): string =>
      length === 0 ? "È un re: qui finisce una catena." : "Questa catena finisce su un re.",
    ring: (length: number): string =>
      length === 1
        ? "Questa carta è già al suo posto."
        : `Un anello chiuso di ${length} carte: così non si vince.`,
    open: (): string => "La catena si ferma a un seme senza fila: assegnagliene una.",
  },
  lessons: {
    take: "Si comincia dalla riserva: tocca una di queste carte.",
    place: "Ora tocca il posto del suo valore. La fila che scegli resta a quel seme.",
    chain: "La carta che era lì sotto è passata in riserva. Continua così!",
    king: "I re non si giocano: quando esce il quarto, ci si ferma.",
    enigma: "Una sola disposizione vince. Tocca i cerchi per provare i semi, e le carte per seguirle.",
    aces: "Tocca un asso, poi l’inizio di una fila: sarà la fila del suo seme.",
    gap: "Ogni vuoto mostra la carta che gli serve: toccalo per spostarla lì.",
  },
  results: {
    won: (atTry: string | null): string => `Solitario riuscito${atTry ? ` ${atTry}` : ""}!`,
    lost: "Solitario non riuscito.",
    outOfPlace: (the: string): string => `${capital(the)} era fuori posto.`,
    blocked: "Non ci sono più mosse.",
    rings: (cards: number, rings: number): string =>
      `Queste ${cards} carte si rubano il posto a vicenda, in ${rings === 1 ? "un anello chiuso" : `${rings} anelli chiusi`} dove nessuna mossa arriva.`,
  },
  verdicts: {
    winnable: "Si può ancora vincere",
    unwinnable: "Non si può più vincere",
    unknown: "Non so ancora se si vince",
    "wrong-aces": "Con gli assi così non si vince",
    neverWinnable: "Questa partita non si può vincere",
    withoutRedeal: "senza ridistribuire",
  },
  hints: {
    move: (the: string, { row, place }: Place): string =>
      place === 0 ? `metti ${the} in testa alla fila ${row}` : `metti ${the} in fila ${row}, posto ${place}`,
    redeal: "ridistribuisci le carte",
    proven: (move: string): string => `Per vincere, ${move}.`,
    guess: (move: string): string => `È solo un’ipotesi: ${move}.`,
    forced: (move: string): string => `Qui non c’è scelta: ${move}.`,
    peeked: (move: string): string => `Ho sbirciato sotto le carte: ${move}.`,
    noRow: "Ho sbirciato sotto le carte: con i semi così non si vince.",
    noRowInSight: "Con i semi così non si vince: annulla qualche mossa.",
    goBack: "Da qui non si vince: torna a prima dell’errore.",
    hopeless: "Non trovo un modo di vincere, né da qui né tornando indietro.",
    thinking: "Ci sto pensando…",
    noSolver: "Il risolutore non risponde: puoi giocare senza.",
    nowhereBack: "Non trovo una posizione precedente da cui si vinca.",
    wentBack: (moves: number): string =>
      moves === 0
        ? "Da qui si può già vincere."
        : `Indietro di ${moves === 1 ? "una mossa" : `${moves} mosse`}: da qui si vince.`,
    noProof: "Non ho trovato una soluzione, ma non posso escluderla.",
    unwinnable: "Da qui non c’è soluzione: è dimostrato.",
    watching: "Ecco la soluzione, una mossa alla volta.",
  },
  refusals: {
    king: "I re non si giocano: restano in riserva.",
    "no-card-taken": "Prima scegli una carta della riserva.",
    "already-turned": "Questa è già scoperta: gira una carta coperta.",
    "aces-first": "Prima metti i quattro assi in testa alle file.",
    "ace-goes-to-head": "Un asso va in testa a una fila, a sinistra.",
    "no-ace-taken": "Prima scegli un asso.",
    "ace-is-fixed": "Dopo la prima mossa gli assi non si spostano più.",
    "ace-does-not-call": "Con questa regola l’asso non chiama il due: conta la carta a destra del vuoto.",
    "place-is-taken": "Quel posto è occupato: le carte vanno solo nei vuoti.",
  },
  deadGap: {
    right: "Qui non entra nulla: a destra c’è un due o un altro vuoto.",
    left: "Qui non entra nulla: a sinistra c’è un re o un altro vuoto.",
    both: "Qui non entra nulla: nessuna delle due vicine chiama una carta.",
    montana: "Qui non entra nulla: a sinistra c’è un re o un altro vuoto.",
  },
  cardRefusals: {
    "wrong-place": ({ the, rank }: Culprit): string => `Posto sbagliato: ${the} va al posto ${rank}.`,
    "row-of-another-suit": ({ the }: Culprit): string =>
      `Questa fila è di un altro seme: ${the} non può andarci.`,
    "suit-has-a-row": ({ suit }: Culprit): string => `Il seme di ${suit} ha già la sua fila.`,
    "gap-takes-another": ({ the }: Culprit): string => `In questo vuoto va ${the}.`,
    "king-needs-last-place": ({ the }: Culprit): string =>
      `${capital(the)} va solo all’ultimo posto della sua fila, quando è vuoto.`,
    "no-gap-for-card": ({ the, fill }: Culprit): string =>
      `${capital(the)} aspetta un vuoto ${
        {
          right: "a sinistra della carta successiva del suo seme",
          left: "a destra della carta precedente del suo seme",
          both: "accanto alla carta precedente o successiva",
          montana: "a destra della carta precedente del suo seme",
        }[fill]
      }.`,
  },
  share: {
    deal: (name: string): string => `${name}: ti riesce?`,
    lost: (name: string): string => `${name}: a me non è riuscito. E a te?`,
    won: (name: string, how: string, helped: boolean): string =>
      `${name}: riuscito ${how}${helped ? ", con aiuto" : ""}. E a te?`,
    inMoves: (moves: number): string => (moves === 1 ? "in una mossa" : `in ${moves} mosse`),
    copied: "Link copiato: incollalo dove vuoi.",
    copyByHand: "Copia questo testo:",
  },
  notices: {
    storage:
      "Il browser non riesce a salvare: la memoria è piena o bloccata. Puoi giocare, ma i nuovi progressi potrebbero andare persi.",
    damaged: "Un salvataggio era danneggiato. È stato messo da parte, senza cancellare nulla.",
    newer:
      "Alcuni dati vengono da una versione più recente del gioco. Restano intatti: ricarica la pagina per aggiornarlo.",
    solver: "Il risolutore non funziona. Puoi giocare, ma senza suggerimenti né partite garantite.",
  },
  badLink: (part: string, reason: string): string =>
    `Link non valido (${part}). ${reason} Le tue partite sono intatte.`,
  inputErrors: {
    "bad-game": "I giochi sono rimpiattino, enigma, lacune e buchi.",
    "bad-deal": "Il numero della partita va da 1 a 4294967295.",
    "bad-suits": "Servono le quattro lettere dei semi, una volta ciascuna: BCDS, o CDHS per Lacune.",
    "bad-fill": "La regola può essere right, left o both.",
    "bad-redeals": "Le ridistribuzioni possono essere 0, 1 o 2.",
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
