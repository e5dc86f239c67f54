import { section } from "../../../../web/texts/prose.ts";
import type italian from "./about.it.ts";

const english: typeof italian = {
  blurbs: {
    rimpiattino: "The patience of the four kings, face down.",
    enigma: "Rimpiattino face up: just one solution.",
  },
  rules: {
    rimpiattino: [
      section("The aim", "Lay each suit in a row, from ace to knight, before the four kings come out."),
      section(
        "How to play",
        "Thirty-six cards lie face down in four rows of nine. The other four, face up, are the reserve.",
        "Tap a reserve card, then the place of its value, counted from the left: the knave is 8, the knight 9. The card that lay there is turned over and joins the reserve.",
        "The first card of a suit may go to any free row, and that row is then its own. It is the game’s one real choice, and cannot be undone: to choose again, start over.",
        "Kings are never played: each stays in the reserve and takes up a slot.",
      ),
      section(
        "The last chance",
        "When the fourth king shows, play stops and the remaining cards are turned. If each already lies in its own place, the game is won after all.",
      ),
      section(
        "Why a game is lost",
        "Rings lose it: cards that hold each other’s places, where no move reaches. “Why?” shows them one at a time.",
        "A ring depends only on the rows of its own suits, so it rules out every arrangement that gives those suits those rows. “Try again with other suits” takes one that is not yet ruled out, without peeking: it may lose again.",
      ),
      section(
        "A little history",
        "Rimpiattino, the “solitario dei quattro re”, is played in central and southern Italy with Neapolitan cards. Its name means hide-and-seek. Some call it solitario dei re, scarta i re, or even Lacune, like its face-up ancestor.",
        "Tradition says that a lost deal may come out with the suits in another order. It is right: after the result, “Try again with other suits” lets you try.",
      ),
    ],
    enigma: [
      section(
        "The aim",
        "This is Rimpiattino with every card face up. Of the 24 arrangements of the suits, just one wins: the one that leaves no ring of cards in each other’s places.",
      ),
      section(
        "How to think it through",
        "Look for two cards such as a 3 in place 7 and a 7 in place 3. If they share a suit and a row, that suit cannot have that row. If their suits and rows differ, they cannot each have the other’s row; the same goes for two 3s in place 3. At the higher levels the rings are longer.",
        "Tap a card to follow it: it goes to its place, the card found there to its own, and so on. Where a suit has no row yet, the possible places light up: tap one to try it. Reaching a king is fine; coming back to the first card is a ring.",
      ),
      section(
        "The grid and the check",
        "In the grid one tap crosses a suit out of a row, the second chooses it, the third opens the cell again. A red sign recalls the choices that lead to a ring already seen.",
        "With four suits chosen, press “Check”: either the cards play themselves out, or you see the shortest ring and the answer counts as wrong. You can also play the cards by hand, and undo at will.",
      ),
    ],
  },
  levels: {
    easy: "Rings of 2 cards are enough.",
    medium: "It takes rings of 3 cards.",
    hard: "It takes rings of 4 or 5 cards.",
    any: "Any puzzle: nearly always one with longer rings.",
  },
  firstPuzzle: "Learn with the guided puzzle",
  typing: "Row by row, from the left: the 36 cards of the table, then the 4 of the reserve.",
  setSuits: "suits set out",
  statistics: {
    chart: "You against chance",
    chartNote: (won, played, share, chance) =>
      `First-try wins: ${won} of ${played}, or ${share}. Chance gives ${chance}, and stays in the pale band 19 times in 20.`,
    chartEmpty: "Finish a game, and your wins are drawn here against chance.",
  },
  odds: {
    title: "The odds",
    exact: [
      section(
        "One in ten, one in four",
        "The cards come out in a random order, and all are turned only if the last of the forty is a king: exactly one time in ten. The last chance saves some more games, nearly always with one, two or three cards face down, and brings the total to 25.1%.",
      ),
    ],
    exactChart:
      "Cards still face down at the fourth king: how often that happens and, in gold, how often it wins.",
    reasons: [
      section(
        "The order of play does not matter",
        "Each reserve card starts a chain: it goes to its place, turns up another, and so on until a king. The four chains never cross, so in any order you turn the same cards. All that counts is which suit takes which row.",
      ),
      section(
        "Why nine, and why 24",
        "Four suits can take four rows in 4 × 3 × 2 × 1 = 24 ways. A traditional description counts nine. We read it as those that move every suit to another row, and there are just nine of them.",
      ),
      section(
        "The second try",
        "After a loss, another arrangement taken at random wins a little less than one time in four. But at least one of the nine wins in 89.9% of cases, and at least one of the other 23 in 99.3%. In all, 99.5% of deals can be won.",
      ),
    ],
    simulation: "See for yourself",
    run: "Run the simulation",
    stop: "Stop",
    deals: "Deals played",
    allTurned: "All cards turned",
    won: "Won at the first try",
    winnable: "Could be won",
    second: "Won at the second",
    byNine: "Saved by one of the nine",
    simulationChart: "How many of the 24 arrangements win, deal by deal.",
  },
};

export default english;
