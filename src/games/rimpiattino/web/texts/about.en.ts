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
        "A little history",
        "Rimpiattino, the “solitario dei quattro re”, is played in central and southern Italy with Neapolitan cards. Its name means hide-and-seek. Some call it solitario dei re, scarta i re, or even Lacune, like its face-up ancestor.",
        "Tradition says that a lost deal may come out with the suits in another order. It is right: after the result, “Arrangements” lets you try.",
      ),
    ],
    enigma: [
      section(
        "The aim",
        "This is Rimpiattino with every card face up. Of the 24 arrangements of the suits, just one wins: find it.",
      ),
      section(
        "How to think it through",
        "Tap the head of a row to try a suit there: it is only a note, and binds you to nothing. Then tap a card to see its chain: the place it goes to, the place of the card found there, and so on.",
        "A chain that ends at a king is fine. One that closes into a ring can never be reached, and loses. When no ring is left, play the reserve as in Rimpiattino.",
        "Cards not yet placed are darker and a little smaller. Undo is unlimited; the result comes at the fourth king.",
      ),
    ],
  },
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
