import type { Comparison } from "../../../engine/challenge/ranking.ts";
import { pluralIn } from "../../../kit/texts/prose.ts";

const plural = pluralIn("it");
const list = (names: readonly string[]): string => new Intl.ListFormat("it").format(names);

// No text tells a gender: every verb takes "avere", and no adjective speaks of a person.

export default {
  list,
  buttons: {
    challenge: "Sfida",
    challengeOthers: "Sfida altre persone",
    reply: "Rispondi",
    send: "Invia",
    ranking: "Classifica",
    watch: "Guarda la sua partita",
    rematch: "Rivincita",
    play: "Gioca",
    itsMe: "Sono io",
    notMe: "Non sono io",
  },
  others: (count: number): string => `altre ${count} persone`,
  nameless: "Senza nome",
  you: (name: string): string => (name ? `${name} (tu)` : "Tu"),
  nameSetting: "Il tuo nome nelle sfide",
  feats: {
    won: "vinto",
    inTime: (time: string): string => `in ${time}`,
    helped: "con aiuto",
    placed: (score: number, all: number): string =>
      `sistemato ${plural(score, "una carta", "# carte")} su ${all}`,
    cards: (score: number, all: number): string => `${plural(score, "# carta", "# carte")} su ${all}`,
    redeals: (count: number): string => plural(count, "# ridistribuzione", "# ridistribuzioni"),
    undos: (count: number): string => plural(count, "# mossa annullata", "# mosse annullate"),
  },
  send: {
    name: "Il tuo nome",
    yourName: "[il tuo nome]",
    nameMissed: "Scrivi il tuo nome: serve per la classifica.",
    namesake: "Nel gruppo c’è già questo nome. Se sei tu, scegli «Sono io».",
    isKnown: "Giochi già in questo gruppo, da un altro telefono o browser?",
    sendsAs: (name: string): string => `Giochi come ${name}.`,
    toWhom: "A quale gruppo?",
    newGroup: "Nuovo gruppo",
    unanswered: "Lo stesso gruppo di prima",
    whoGoes: (names: string): string => `Nel link: ${names}. I nomi li vede solo chi lo riceve.`,
    full: (size: number): string => `Questo gruppo ha già ${size} persone, il massimo. Puoi farne uno nuovo.`,
  },
  message: {
    rematch: (title: string): string => `${title}, la rivincita`,
    own: (feat: string): string => `Ho ${feat}.`,
    more: (count: number): string => plural(count, "…e un’altra persona", "…e altre # persone"),
    week: (scores: readonly string[]): string => `Punti della settimana: ${scores.join(" · ")}`,
    streak: (days: number): string => `🔥 Vinco da ${days} giorni di fila`,
    invitation: "Stesse carte, tocca a te:",
    seeRanking: "Guarda la classifica:",
  },
  line: {
    challenges: (name: string, feat: string): string => `${name} ti sfida: ha ${feat}.`,
    toBeat: (name: string, feat: string): string => `Da battere: ${name} ha ${feat}.`,
    rematch: (names: string, isOver: boolean): string =>
      isOver ? `Ora manda la sfida a ${names}.` : `Rivincita con ${names}.`,
    back: "Torna alla sfida",
  },
  comparisons: {
    better: (name: string): string => `Hai fatto meglio di ${name}!`,
    draw: (name: string): string => `Pari con ${name}.`,
    worse: (name: string): string => `${name} ha fatto meglio di te.`,
    place: (place: number, count: number, isShared: boolean): string =>
      `Sei al ${place}º posto su ${count}${isShared ? ", a pari merito" : ""}${place === 1 ? "!" : "."}`,
  },
  gameOf: (name: string): string => `La partita di ${name}`,
  ownLink: "Questa è la tua sfida: manda il link a chi vuoi.",
  ranking: {
    sameCards: "Stesse carte per tutti: tocca a te!",
    noResult: "Ancora nessun risultato",
    isHelp: "Guardare una partita prima di finire la tua conta come aiuto.",
    helpsNextTry: "Se guardi una partita vinta e poi riprovi, conta come aiuto.",
  },
  week: {
    title: "Punti della settimana",
    titleWith: (names: string): string => `La settimana con ${names}`,
    noPoints: "Ancora nessun punto.",
    leads: "in testa",
    champions: (names: readonly string[], points: number): string =>
      `La settimana scorsa ${names.length > 1 ? "hanno" : "ha"} vinto ${list(names)}, con ${plural(points, "un punto", "# punti")}.`,
    howPoints: "Come si fanno i punti?",
    points: (name: string, isLuck: boolean): string =>
      `Da lunedì a domenica conta la partita di ${name} del giorno, se la cominci quel giorno. Vincere vale 3 punti, uno in meno per ogni tentativo in più${isLuck ? "" : " e uno in meno se annulli una mossa"}, ma mai meno di 1. Con un aiuto vale 1.`,
  },
  today: {
    title: "Con il tuo gruppo",
    played: (names: string, count: number): string => `${count > 1 ? "Hanno" : "Ha"} giocato ${names}.`,
    nobody: "Dal gruppo non è ancora arrivato niente.",
  },
  newDay: {
    yesterday(others: readonly string[], isOwn: boolean): string {
      const count = others.length + Number(isOwn);
      if (count > 2) return `Ieri in ${count} al primo posto${isOwn ? ", anche tu" : ""}.`;
      if (isOwn)
        return others.length > 0 ? `Ieri avete vinto ${list(["tu", ...others])}.` : "Ieri hai vinto tu.";
      return `Ieri ${others.length > 1 ? "hanno" : "ha"} vinto ${list(others)}.`;
    },
    toGroup: "Il tuo gruppo gioca un’altra smazzata",
  },
  learn: {
    title: (game: string): string => `Prima volta con ${game}?`,
    offer: "Puoi imparare con una breve lezione e poi tornare alla sfida. Intanto il tempo resta fermo.",
    learn: "Prima imparo",
    play: "Gioco subito",
  },
  tallies: {
    title: "Sfide, in tutti i giochi",
    tally: ({ better, draw, worse }: Record<Comparison, number>, open: number): string =>
      [
        better + draw + worse > 0 &&
          `${plural(better, "# vinta", "# vinte")}, ${draw} pari, ${plural(worse, "# persa", "# perse")}`,
        open > 0 && `${open} da giocare`,
      ]
        .filter(Boolean)
        .join(", ") || "Ancora nessuna",
    groups: "I tuoi gruppi",
    groupWith: (names: string): string => `Gruppo con ${names}`,
    daily: (game: string): string => `Ogni giorno: ${game}`,
    forget: (name: string): string => `Dimentica ${name}`,
    confirmPlayer: "Sì, dimentica il nome e le sue sfide",
    confirmGroup: "Sì, dimentica il gruppo e le sue sfide",
  },
  badLink: {
    "damaged-challenge":
      "Il link della sfida è tagliato o alterato: chiedi di rimandarlo. Intanto puoi giocare, e le tue partite sono intatte.",
    "long-challenge":
      "Il link della sfida è troppo lungo: chiedi di rimandarlo. Intanto puoi giocare, e le tue partite sono intatte.",
    "large-group":
      "Questa sfida ha più di 20 persone, che è il massimo per un gruppo. Puoi giocare lo stesso, senza classifica.",
    "newer-challenge": "Questa sfida viene da una versione più recente: aggiorna il gioco e riapri il link.",
  } as Record<string, string>,
};
