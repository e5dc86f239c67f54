import type { Suit } from "../../../../cards/card.ts";
import type { Place } from "../../../../cards/place.ts";
import { capital, pluralIn } from "../../../../kit/texts/prose.ts";
import { theSuit } from "./suits.it.ts";

const plural = pluralIn("it");

/** What a refusal can say of the card at fault. `the` is its name with the article. */
interface RefusedCard {
  readonly the: string;
  readonly rank: number;
  readonly suit: Suit;
}

export default {
  reserve: "Riserva",
  buttons: {
    lastChance: "Ultima chance",
    finish: "Completa in automatico",
    stop: "Ferma",
    rightSuits: "Riprova con i semi giusti",
    rule: "Regola",
  },
  prompts: {
    play: "Scegli una carta della riserva.",
    retry: "Stesse carte, con i semi nelle nuove file.",
    finishing: "Metto io le carte al loro posto…",
    lastChance: (faceDown: number): string =>
      plural(
        faceDown,
        "Quattro re! «Ultima chance» gira l’ultima carta coperta: se è già al suo posto, vinci.",
        "Quattro re! «Ultima chance» gira le # carte coperte: se sono già al loro posto, vinci.",
      ),
    turning: "Quattro re! Giro le carte coperte: devono essere già al loro posto…",
  },
  holding: {
    chooseRow: (the: string, rank: number): string =>
      `${capital(the)} va al posto ${rank}: scegli tu la fila.`,
    place: (the: string, { row, place }: Place): string => `Metti ${the} in fila ${row}, posto ${place}.`,
    unmarked: (the: string): string => `Metti ${the} al suo posto.`,
  },
  turned: (the: string): string => `Hai scoperto ${the}.`,
  tips: {
    take: "Si comincia dalla riserva: tocca una di queste carte.",
    place: (rank: number, suit: Suit): string =>
      `Ora tocca il posto ${rank}, nella fila che vuoi: lì andranno ${theSuit(suit)}.`,
    chain: "La carta che era lì sotto è passata in riserva. Continua così!",
    king: "I re non si giocano: quando esce il quarto, ci si ferma.",
  },
  hints: {
    forced: (the: string, { row, place }: Place): string =>
      `Qui non c’è scelta: metti ${the} in fila ${row}, posto ${place}.`,
    winning: (the: string, { row, place }: Place): string =>
      `Ho sbirciato sotto le carte: metti ${the} in fila ${row}, posto ${place}.`,
    hopeless: "Ho sbirciato sotto le carte: con i semi così non si vince, ma in altre file sì.",
    unwinnable: "Ho sbirciato sotto le carte: non si vince in nessun modo. Premi «Nuova partita».",
  },
  refusals: {
    "no-card-taken": "Prima scegli una carta della riserva.",
    "already-turned": "Questa è già scoperta: gira una carta coperta.",
  },
  cardRefusals: {
    king: ({ the }: RefusedCard): string => `I re non si giocano: ${the} resta in riserva.`,
    "wrong-place": ({ the, rank }: RefusedCard): string => `Posto sbagliato: ${the} va al posto ${rank}.`,
    "row-of-another-suit": ({ the }: RefusedCard): string =>
      `Questa fila è di un altro seme: ${the} non può andarci.`,
    "suit-has-a-row": ({ suit }: RefusedCard): string => `${capital(theSuit(suit))} hanno già la loro fila.`,
  },
  noUndo: {
    choice: "La scelta di una fila non si annulla: per cambiarla, ricomincia da capo.",
    ended: "A carte girate non si torna indietro: puoi ricominciare da capo.",
  },
};
