import { section } from "../../../../../kit/texts/prose.ts";
import type italian from "./guide.it.ts";

const english: typeof italian = {
  heads: {
    lacune: {
      title: "Lacune (Gaps, Montana): rules and strategy of the patience",
      description:
        "How to play Lacune, the face-up patience with 52 cards known as Gaps or Montana: the Italian rule and the others, redeals, and strategy.",
    },
    buchi: {
      title: "Buchi, Gaps with Neapolitan cards: rules and strategy",
      description:
        "How to play Buchi, the face-up patience with 40 Neapolitan or Piacentine cards: which card fills a gap, redeals, and strategy.",
    },
  },
  dealCaption:
    "A deal, in simplified cards: the aces at the heads of the rows, and the four gaps that they left.",
  moving: [
    "Tap a gap, or a card that can move: where there is only one move it is made at once, and otherwise you tap its other end too. You can also drag. To place an ace, tap it and then the head of a row.",
    "On an upright phone the rows stand as columns, aces on top: the card “on the right” is the one below.",
  ],
  chapters: [
    {
      ...section(
        "Strategy",
        "Every card is in sight, so this one is won by thinking. The advice is for the Italian rule. Under the rules that build from the left, Montana among them, read it in a mirror: swap the kings with the 2s, and the end of a row with its start.",
      ),
      points: [
        [
          "Kings first.",
          "A run is safe only if it starts from the king in the last place. Look at once for ways to free the last places: a run built in mid-row nearly always has to move again.",
        ],
        [
          "Choose the aces well.",
          "The ace decides which king can end its row. If a king already lies at the end of a row, try giving that row its suit.",
        ],
        [
          "Mind the gap that you leave.",
          "A gap just before a 2 takes no card, and stays dead until that 2 moves. With four dead gaps no move is left.",
        ],
        [
          "Think backwards.",
          "Pick the place that you need, and ask what can take away the card in it: a gap before the next higher card of its suit. Work back like that to a gap that is already there.",
        ],
        [
          "Order matters.",
          "Move the card on the right of a gap, and that gap will call for another. Before you move, see whether to fill it first.",
        ],
        [
          "Redeal last.",
          "Only the runs already joined to their king stay on the table, so make them as long as you can before the shuffle.",
        ],
      ],
    },
  ],
};

export default english;
