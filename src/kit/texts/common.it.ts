import type { Card, Deck } from "../../cards/card.ts";
import type { Place } from "../../cards/place.ts";
import { cardName } from "../../cards/names.ts";
import type { Game } from "../../engine/game.ts";
import { formatsOf, pluralIn } from "./prose.ts";

const plural = pluralIn("it");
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

export default {
  ...formatsOf("it", "it-IT"),
  title: "Rimpiattino, il solitario dei quattro re",
  titleOf: (game: string): string => `Solitario ${game} · Rimpiattino`,
  dealNumber: (deal: number): string => `n. ${deal}`,
  typedDeal: "la tua smazzata",
  stage: (stage: number, { lists }: Game): string =>
    `${lists.stages?.kind === "lesson" ? "lezione" : "finale"} ${stage}`,
  levels: { easy: "Facile", medium: "Medio", hard: "Difficile", any: "A caso" },
  nothingToUndo: "Non c’è nessuna mossa da annullare.",
  helped: "con aiuto",
  time: "Tempo",
  score: (score: number, full: number): string => `Punteggio: ${score} su ${full}`,
  theCard(deck: Deck, card: Card): string {
    const name = cardName(deck, card, "it");
    return (/^[ao]/.test(name) ? "l’" : name.startsWith("donna") ? "la " : "il ") + name;
  },
  atTry(number: number): string {
    const ordinal = ORDINALS[number - 1];
    if (!ordinal) return `al tentativo n. ${number}`;
    return `${ordinal === "ottavo" ? "all’" : "al "}${ordinal} tentativo`;
  },
  /** The texts are written for a touch screen. This rewords one for a mouse. */
  withMouse: (text: string): string =>
    text
      .replace(/\b([Tt])occa(?=(la|ne|ndo)?\b)/g, (_, first) => (first === "T" ? "Clicca" : "clicca"))
      .replace(/\btocco\b/g, "clic"),
  names: {
    board: "Tavolo",
    cards: "carte",
    place: ({ row, place }: Place): string => `Fila ${row}, posto ${place}`,
    ace: (row: number): string => `Fila ${row}, asso`,
    suit: (row: number): string => `Fila ${row}, seme`,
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
    short: { newGame: "Nuova", cancel: "Annulla scelta", restart: "Da capo" },
    undo: "Annulla mossa",
    redo: "Ripeti mossa",
    hint: "Suggerimento",
    takeBack: "Torna alla partita di prima",
    share: "Condividi",
    copy: "Copia",
    sharePosition: "Condividi questa posizione",
    menu: "Menu",
    games: "Cambia gioco",
    close: "Chiudi",
    today: "Oggi",
    level: "Livello",
    nextLevel: (level: string): string => `Prova il livello ${level}`,
  },
  results: {
    won: (atTry: string | null): string => `Solitario riuscito${atTry ? ` ${atTry}` : ""}!`,
    lost: "Solitario non riuscito.",
    clean: "Senza aiuti e senza annullare.",
  },
  share: {
    position: (game: string): string => `${game}: da qui, tu che cosa muoveresti?`,
    copied: "Link copiato: incollalo dove vuoi.",
    copyByHand: "Copia questo testo e incollalo nella chat:",
    invitation: "ti riesce?",
  },
  daily: {
    streak: (days: number): string => plural(days, "# giorno di fila", "# giorni di fila"),
    ofGame: (game: string): string => `${game} di oggi`,
    untilTomorrow: "A domani!",
    todayIsLeft: "Ti aspetta ancora la partita di oggi.",
    week: (doneDays: readonly string[]): string => `Questa settimana: ${doneDays.join(", ")}`,
    fullWeek: "Settimana completa",
    fullMonth: "Mese completo",
  },
  notices: {
    storage:
      "Il browser non riesce a salvare: la memoria è piena o bloccata. Puoi giocare, ma i nuovi progressi potrebbero andare persi.",
    disconnected: "Il browser ha perso il contatto con i tuoi dati.",
    damaged: "Un salvataggio era danneggiato. È stato messo da parte, senza cancellare nulla.",
    newer: "Alcuni dati vengono da una versione più recente del gioco. Restano intatti.",
    solver: "Il risolutore non funziona. Puoi giocare, ma senza suggerimenti né partite garantite.",
    dealing: "Cerco una partita che si può vincere…",
    updating: "Per aprire questo link cerco una versione più recente del gioco…",
    loading: "Una parte del gioco non si è caricata. Controlla la connessione.",
    reload: "Ricarica la pagina per continuare.",
  },
};
