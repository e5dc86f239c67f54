import type { Guide } from "../../../../../kit/guide.ts";
import { section } from "../../../../../kit/texts/prose.ts";
import { FOUR_NINES, THREE_ROWS } from "../../../figures.ts";
import type italian from "./guide.it.ts";

const finishedRows = (game: string): [lead: string, text: string] => [
  "Do not finish a row too soon.",
  `A finished row wastes its gap. In ${game}, perfect play wins the last round ${FOUR_NINES} times in 100 from four runs of nine cards, and ${THREE_ROWS} from three finished rows and an empty one: 36 cards either way. So before a redeal, leave a row’s last cards unsettled if the others are far behind.`,
];

const withAces: Omit<Guide, "title" | "description"> = {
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
        "Every card is in sight, so this one is won by thinking. The advice is for the Italian rule. Under the left rule runs grow from the aces, and Montana’s strategy applies.",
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
          "Only the runs already joined to their king stay on the table, so make them long before the shuffle, and the shortest first.",
        ],
        finishedRows("Lacune"),
      ],
    },
  ],
};

const montana: Guide = {
  emblem: ["2C", "2D", "2H", "2S"],
  title: "Montana, Gaps and Addiction solitaire: rules and strategy",
  description:
    "How to play Montana solitaire, also known as Gaps and Addiction: which card fills a gap, two or three redeals, and how to win more often.",
  dealCaption: "A deal, in simplified cards, with the four gaps that the aces left.",
  moving: [
    "Tap a gap, or a card that can move: where there is only one move it is made at once, and otherwise you tap its other end too. You can also drag. Point at a card, or hold it, to see the card that it must follow.",
    "On an upright phone the rows stand as columns, first place on top: the card “on the left” is the one above.",
  ],
  chapters: [
    {
      ...section(
        "Strategy",
        "Every card is in sight, so this one is won by thinking. A redeal keeps only the runs that start with a 2 in a first place: all else that you build is lost with it.",
      ),
      points: [
        [
          "Free the first places.",
          "No run can start until a first place is empty. Look at the cards that lie there, and at what would call each of them away.",
        ],
        [
          "Choose your 2.",
          "A first place takes any 2, so take the one whose 3 can follow soon, or whose old place makes a useful gap. In Addiction that choice is final. Before a redeal, a first place left free is often worth more than a lone 2.",
        ],
        [
          "Keep gaps away from the kings.",
          "Moving the card right of a king leaves a gap that takes nothing, until the king itself moves. Play such a card last. A king does no harm at the end of a row.",
        ],
        [
          "Think backwards.",
          "Pick the place that you need, and ask what can take away the card in it: a gap right of the next lower card of its suit. Work back like that to a gap that is already there.",
        ],
        [
          "Order matters.",
          "Move the card on the left of a gap, and that gap will call for another. Before you move, see whether to fill it first.",
        ],
        [
          "Redeal last.",
          "Every card that you put in place is one fewer to shuffle, so lengthen the runs first, above all the shortest. In the last round nothing is kept for later: plan it to the end before you move.",
        ],
        finishedRows("Addiction"),
      ],
    },
  ],
};

const english: typeof italian = {
  lacune: {
    title: "Lacune, the Italian Gaps: rules and strategy of the patience",
    description:
      "How to play Lacune, the Italian face-up patience with 52 cards: placing the aces, which card fills a gap, redeals, and strategy.",
    ...withAces,
  },
  buchi: {
    title: "Buchi, Gaps with Neapolitan cards: rules and strategy",
    description:
      "How to play Buchi, the face-up patience with 40 Neapolitan or Piacentine cards: which card fills a gap, redeals, and strategy.",
    ...withAces,
  },
  montana,
};

export default english;
