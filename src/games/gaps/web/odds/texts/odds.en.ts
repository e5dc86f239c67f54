import { section } from "../../../../../kit/texts/prose.ts";
import type italian from "./odds.it.ts";

const english: typeof italian = {
  and: " and ",
  game: "Game",
  deals: (deals) => `${deals} deals`,
  perfect: {
    section: section(
      "With perfect play",
      "Here every card is face up, so a program can search all the possible moves. A deal counts as won if there is a way to finish it with no redeal, in some order of the aces. Lacune and Buchi are under the Italian rule. The left rule is its mirror image, and has the same odds.",
    ),
    caption:
      "Deals that can be won: 95% intervals, widened to allow for the deals that the program could not decide.",
    winnable: "Can be won",
  },
  advice: {
    section: section(
      "Following the hints",
      "With redeals, perfect play would have to know the shuffle. The hints never look at it: they win the round if that can be done, and otherwise redeal where the chance of winning afterwards is best.",
    ),
    caption: (deals) => `Games won in ${deals} deals, with 95% margins.`,
    won: "Won",
    fixed: "suits fixed",
  },
  shapes: {
    section: section(
      "More cards are not always better",
      "A redeal forgets everything but the lengths of the four runs. A finished row wastes its gap, so with the same number of cards settled, even runs win far more often. That is why a hint sometimes leaves a card unsettled.",
    ),
    caption: (deals) =>
      `Last rounds of Lacune that the hints win, in ${deals} redeals from each set of runs, with 95% margins.`,
    runs: "Runs",
    cards: "Cards",
  },
  model: {
    section: (sight) =>
      section(
        "Looking a few moves ahead",
        `Nobody plays that well. For an idea of the difference there is an artificial player, which looks ${sight} moves ahead, never undoes, and takes the aces in a fixed order. It is a model: these figures do not come from people’s games.`,
        "So with no redeal, a deal taken at random seldom comes out. That is why the game has levels, whose deals are chosen by how often the model wins them.",
      ),
    caption: (deals) =>
      `Games that the model wins in ${deals} deals, under the Italian rule, with 95% margins.`,
    redeals: "Redeals",
  },
  published: {
    section: section(
      "Published results",
      "With 52 cards the game has been studied under the name of Gaps, in two forms: Montana, and the left rule with the rows’ suits fixed before the cards are seen. Without the choice of the aces, far fewer deals can be won.",
    ),
    caption: "Deals that can be won with no redeal, with the margins that the authors give.",
    source: "Source",
    fixed: "Fixed suits",
  },
};

export default english;
