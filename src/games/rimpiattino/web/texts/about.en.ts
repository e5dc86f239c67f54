import { section } from "../../../../kit/texts/prose.ts";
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
        "Variants",
        "In many homes the reserve is a face-down pile: one card is turned, and the next only when a king comes out. Some also settle each suit’s row before they start. The odds stay the same, and “Rule” offers both.",
        "Some allow no last chance, and win only by turning every card: that happens 1 time in 10, and the game tells you. Others lay each king at the end of its row, in a tenth place: it changes nothing.",
        "The name varies too: solitario dei quattro re, solitario dei re, scarta i re, or even Lacune, like its face-up ancestor.",
      ),
      section(
        "A little history",
        "Rimpiattino, the “solitario dei quattro re”, is played in central and southern Italy with Neapolitan cards. Its name means hide-and-seek.",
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
        "In the grid one tap crosses a suit out of a row, the second chooses it, the third opens the cell again. A red sign marks a cell that the rings you have seen rule out for good. A grey cell only clashes with your other notes.",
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
  ringPicture:
    "A ring of three cards in the row of cups: the four lies in the two’s place, the five in the four’s, the two in the five’s. To turn up one of them you would already have to hold another.",
  worksheet: "Puzzles to print",
  dailyNote: "The Rimpiattino is an easy one: three tries are enough.",
  typing: "Row by row, from the left: the 36 cards of the table, then the 4 of the reserve.",
  setSuits: "suits set out",
  statistics: {
    allTurned: "With every card turned",
    allTurnedCount: (turned, wins, omitsOld) =>
      `Wins without the last chance: ${turned} of ${wins}${omitsOld ? ", since the game began to count them" : ""}. By chance, a game ends that way 1 time in 10.`,
    chart: "You against chance",
    chartNote: (won, played, share, chance) =>
      `First-try wins: ${won} of ${played}, or ${share}. Chance gives ${chance}, and stays in the pale band 19 times in 20.`,
  },
};

export default english;
