import { section } from "../../../kit/texts/prose.ts";
import type italian from "./information.it.ts";

const english: typeof italian = {
  sections: [
    section(
      "What this is",
      "Rimpiattino is the Italian patience of the four kings, with its face-up relatives. It is free, with no adverts and no account. After the first visit it also works offline.",
    ),
    section(
      "It all stays here",
      "Games, results and settings stay in this browser: the game sends them to nobody. Only what you send yourself leaves it, in a link or in a copy of your data.",
    ),
    section(
      "Licences",
      "The game and its Neapolitan and Piacentine decks are free, under the MIT licence. The French courts are by Adrian Kennard (CC0), the typeface is Alegreya (OFL), and the icons are Lucide’s (ISC).",
    ),
  ],
  licences: "The text of the licences",
  contact: "Who runs this site",
};

export default english;
