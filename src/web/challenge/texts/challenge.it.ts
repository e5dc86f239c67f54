import type { Tally } from "../../../engine/challenge/comparison.ts";
import { pluralIn } from "../../../kit/texts/prose.ts";

const plural = pluralIn("it");

// No text tells a gender: every verb takes "avere", and no adjective speaks of a person. A name may be empty.

export default {
  buttons: {
    challenge: "Sfida",
    challengeOthers: "Sfida altre persone",
    reply: "Rispondi",
    send: "Invia",
    compare: "Confronto",
    watch: "Guarda la sua partita",
    rematch: "Rivincita",
    play: "Gioca",
  },
  name: {
    label: "Il tuo nome",
    note: "Lo vede solo chi riceve il link. Puoi anche non scriverlo.",
    setting: "Il tuo nome nelle sfide",
  },
  nameless: "Senza nome",
  feats: {
    won: "vinto",
    inTime: (time: string): string => `in ${time}`,
    helped: "con aiuto",
    placed: (score: number, all: number): string =>
      `sistemato ${plural(score, "una carta", "# carte")} su ${all}`,
  },
  message: {
    own: (feat: string): string => `Ho ${feat}.`,
    invitation: (won: boolean): string => (won ? "Tocca a te!" : "Riesci a fare meglio?"),
    rematch: (title: string): string => `${title}, la rivincita`,
    reply: {
      better: "Stavolta ho fatto meglio io! Vuoi la rivincita?",
      draw: "Siamo pari! Ne facciamo un’altra?",
      worse: "Hai fatto meglio tu! Mi dai la rivincita?",
    },
  },
  challenges: (name: string, feat: string): string =>
    name ? `${name} ti sfida: ha ${feat}.` : `Chi ti sfida ha ${feat}.`,
  replies: (name: string, feat: string): string =>
    name ? `${name} risponde: ha ${feat}.` : `Chi ti risponde ha ${feat}.`,
  didOnDeal: (name: string, feat: string): string => `${name || "Chi ti sfida"} ha ${feat}.`,
  verdicts: {
    better: (name: string): string => (name ? `Hai fatto meglio di ${name}!` : "Hai fatto meglio tu!"),
    draw: (name: string): string => (name ? `Pari con ${name}.` : "Siete pari."),
    worse: (name: string): string => `${name || "L’altra persona"} ha fatto meglio.`,
  },
  rematch: (name: string, isOver: boolean): string =>
    isOver ? `Ora manda la sfida${name && ` a ${name}`}.` : `Rivincita${name && ` con ${name}`}.`,
  backTo: (name: string): string => `Torna alla sfida${name && ` di ${name}`}`,
  gameOf: (name: string): string => (name ? `La partita di ${name}` : "La sua partita"),
  ownLink: "Questa è la tua sfida: manda il link a chi vuoi.",
  comparison: {
    rival: "Confronto con",
    you: "Tu",
    yes: "sì",
    no: "no",
    toBeat: "Stesse carte: riesci a fare meglio?",
    draw: "Pari!",
    figures: {
      won: "Riuscito",
      score: "Carte a posto",
      helped: "Aiuti",
      try: "Tentativi",
      redeals: "Ridistribuzioni",
      undos: "Mosse annullate",
      elapsed: "Tempo",
    },
    isHelp: "Guardarla prima di finire la tua conta come aiuto.",
    helpsNextTry: "Se la guardi e poi riprovi, conta come aiuto.",
    playAgain: "Le mosse della tua partita non sono più salvate: rigiocala per rispondere.",
  },
  rivals: {
    title: "Sfide, in tutti i giochi",
    tally: ({ better, draw, worse, open }: Tally): string =>
      [
        better + draw + worse > 0 &&
          `${plural(better, "# vinta", "# vinte")}, ${draw} pari, ${plural(worse, "# persa", "# perse")}`,
        open > 0 && `${open} da giocare`,
      ]
        .filter(Boolean)
        .join(", "),
    forget: (name: string): string => `Dimentica ${name}`,
    confirm: "Sì, dimentica il nome e le sue sfide",
  },
  badLink: {
    "damaged-challenge":
      "Il link della sfida è tagliato o alterato: chiedi di rimandarlo. Intanto puoi giocare, e le tue partite sono intatte.",
    "long-challenge":
      "Il link della sfida è troppo lungo: chiedi di rimandarlo. Intanto puoi giocare, e le tue partite sono intatte.",
    "newer-challenge": "Questa sfida viene da una versione più recente: aggiorna il gioco e riapri il link.",
  } as Record<string, string>,
};
