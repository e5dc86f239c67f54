import type { Intros } from "../../../kit/intro.ts";

export default {
  rimpiattino: {
    cards: ["10B", "10C", "10D", "10S"],
    lines: {
      it: [
        "Il solitario dei quattro re, con le carte napoletane o piacentine. Ogni carta va al suo posto e ne scopre un’altra, finché non escono i re.",
        "Riesce circa una volta su quattro. Quando non riesce, il gioco ti mostra perché, e puoi riprovare le stesse carte con i semi in un altro ordine.",
      ],
      en: [
        "The Italian patience of the four kings, with Neapolitan cards. Each card goes to its place and turns up another, until the kings are out.",
        "It comes out about one time in four. When it does not, the game shows you why, and you can try the same cards with the suits in another order.",
      ],
    },
  },
  enigma: {
    cards: ["1B", "1C", "1D", "1S"],
    lines: {
      it: [
        "Un rompicapo di logica con le carte napoletane: è tutto in vista, e devi trovare quale seme va in ogni fila. La soluzione è una sola.",
        "È il solitario dei quattro re a carte scoperte, con tre livelli, un enigma al giorno e schede da stampare.",
      ],
      en: [
        "A logic puzzle with Neapolitan cards: all is in sight, and you must find which suit goes in each row. There is just one solution.",
        "It is the patience of the four kings with every card face up, with three levels, a daily puzzle and worksheets to print.",
      ],
    },
  },
} satisfies Intros;
