import { section } from "../../../../../kit/texts/prose.ts";
import type italian from "./guide.it.ts";

const english: typeof italian = {
  rimpiattino: ({ won, winnable }) => ({
    title: "Rimpiattino, the Italian patience of the four kings: rules and history",
    description:
      "How to play the “solitario dei quattro re” with Neapolitan or Piacentine cards: the rules, the last chance, strategy, and how to deal it from a real deck.",
    dealCaption:
      "The table at the start: 36 cards face down, a column for each value, and the reserve of four.",
    moving: [
      "Tap the reserve card first, then the place where it goes; or drag it there. At a wrong place nothing happens, and the game says why. At the fourth king, turn the cards one by one or press “Last chance”.",
    ],
    chapters: [
      {
        ...section(
          "Strategy",
          `At the first try there is none: the cards are face down, and whatever you do you win ${won} of the time. Yet ${winnable} of deals can be won, and the skill lies in finding how.`,
        ),
        points: [
          [
            "Never mind the order.",
            "Which reserve card you play first makes no difference to the result. All that counts is which suit takes which row.",
          ],
          [
            "Play to the end.",
            "A lost game teaches something too: its rings show only at the end, and each rules out some arrangements.",
          ],
          [
            "Look at a ring’s suits.",
            "If it is all of one suit, that suit cannot have that row: six arrangements gone at a stroke. A ring of two suits rules out two; one of three or four, only the arrangement just played.",
          ],
          [
            "Move at least one suit of every ring.",
            "Leave them all where they were, and the very same ring comes back. In doubt, give all four suits another row: there are nine ways to, and none repeats the rings that you have just seen.",
          ],
        ],
      },
      {
        ...section(
          "With a real deck",
          "Any Italian deck of 40 will do. So will a French one without its 8s, 9s and 10s: count the jack as 8 and the queen as 9.",
        ),
        points: [
          [
            "Deal.",
            "Shuffle, and lay 36 cards face down in four rows of nine. Turn up the last four and keep them in front of you.",
          ],
          [
            "Play.",
            "Take a face-up card, lift the one that lies in its place, and put it there face up. Go on with the card that you lifted. If it is a king, set it aside and take another from the reserve.",
          ],
          [
            "At the fourth king, turn the cards that are left",
            "where they lie. If each is in its own place, you have won.",
          ],
          [
            "To try again, take notes.",
            "Playing undoes the deal, so write down the reserve and, in a grid of four by nine, each card where you found it. You can then lay them out again, or type them into the game and learn whether they could be won.",
          ],
        ],
      },
    ],
  }),
  enigma: {
    title: "Enigma, a logic puzzle with Neapolitan cards: rules and strategy",
    description:
      "The patience of the four kings with every card face up: a logic puzzle with just one solution. Rules, strategy and worksheets to print.",
    dealCaption: "A puzzle, in simplified cards: all is in sight, the reserve too.",
    moving: [
      "Take notes in the grid, or by tapping the head of a row. To play a card by hand, tap it in the reserve and then tap its place.",
    ],
    chapters: [
      {
        ...section(
          "Strategy",
          "There is no need to try every arrangement. Strike them out, starting with the shortest rings.",
        ),
        points: [
          [
            "One row at a time.",
            "First look for rings of one suit within one row. They are worth the most: each crosses out a cell of the grid, which is six arrangements.",
          ],
          [
            "Then the columns, in pairs.",
            "If column 3 holds a 7, see whether column 7 holds a 3. A ring of two suits crosses out no cell: it says that two choices cannot go together.",
          ],
          [
            "Ignore the kings and the reserve.",
            "They are in no ring. Nor is a card whose own place, in that arrangement, holds a king.",
          ],
          [
            "Eliminate.",
            "When a suit has one row left, or a row one suit, the choice is made. When two are left, suppose one: if it leads to a ring, the other is right.",
          ],
          [
            "Check your answer.",
            "With the suits chosen, follow the four reserve cards to the kings. Every card that you do not meet must already lie in its place.",
          ],
        ],
      },
      section(
        "With pencil and paper",
        "A puzzle works just as well on paper. In the game tap “Level”, then “Puzzles to print”: a worksheet has six puzzles with their grids, and the answers on its last page.",
      ),
      section(
        "A little history",
        "Enigma is no traditional game: it was made for this program. It comes from the tradition that a lost Rimpiattino may come out with the suits in another order. Usually five or six orders win; the puzzles are the rare deals where just one does.",
      ),
    ],
  },
};

export default english;
