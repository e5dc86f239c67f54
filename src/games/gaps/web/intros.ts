import type { Intros } from "../../../kit/intro.ts";

const HELP = {
  it: "Ci sono tre livelli, una partita del giorno che si può vincere, e suggerimenti che non sbirciano.",
  en: "There are three levels, a daily deal that can be won, and hints that never peek.",
};

export default {
  lacune: {
    cards: ["11H", null, "13H"],
    lines: {
      it: [
        "Il solitario a carte scoperte con le 52 francesi: riempi i quattro vuoti, una carta alla volta, finché ogni fila va dall’asso al re.",
        HELP.it,
      ],
      en: [
        "The Italian Gaps, with 52 cards face up: fill the four gaps, one card at a time, until every row runs from ace to king.",
        HELP.en,
      ],
    },
  },
  buchi: {
    cards: ["8D", null, "10D"],
    lines: {
      it: [
        "Il solitario a carte scoperte con le 40 napoletane o piacentine: riempi i quattro buchi finché ogni fila va dall’asso al re.",
        HELP.it,
      ],
      en: [
        "Gaps with the 40 Neapolitan or Piacentine cards, all face up: fill the four gaps until every row runs from ace to king.",
        HELP.en,
      ],
    },
  },
  montana: {
    cards: ["2S", null, "4S"],
    lines: {
      it: [
        "Il solitario Montana, detto anche Gaps: riempi i vuoti per mettere ogni seme in fila dal due al re, con due ridistribuzioni.",
        HELP.it,
      ],
      en: [
        "Montana solitaire, also known as Gaps: fill the gaps to put each suit in a row from two to king, with two redeals.",
        HELP.en,
      ],
    },
  },
  addiction: {
    cards: ["2D", "3D", null],
    lines: {
      it: [
        "Il solitario Addiction: metti ogni seme in fila dal due al re. Hai tre ridistribuzioni, ma un due al primo posto non si muove più.",
        HELP.it,
      ],
      en: [
        "Addiction solitaire: put each suit in a row from two to king. You have three redeals, but a two in first place never moves again.",
        HELP.en,
      ],
    },
  },
} satisfies Intros;
