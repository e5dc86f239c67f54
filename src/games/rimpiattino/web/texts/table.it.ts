import type { Place } from "../../../../cards/place.ts";
import { capital } from "../../../../web/texts/prose.ts";
/** What a refusal can say of the card at fault. `the` is its name with the article. */
interface Culprit {
  readonly the: string;
  readonly rank: number;
  readonly suit: string;
}

export default {
  reserve: "Riserva",
  buttons: {
    lastChance: "Ultima chance",
    finish: "Completa in automatico",
    why: "Perché?",
    map: "Cambia i semi",
  },
  prompts: {
    play: "Scegli una carta della riserva.",
    "last-chance": "Quattro re! Ultima chance: gira le carte, devono essere tutte al loro posto.",
  },
  holding: {
    chooseRow: (the: string, rank: number): string =>
      `${capital(the)} va al posto ${rank}: scegli tu la fila.`,
    place: (the: string): string => `Metti ${the} al suo posto.`,
  },
  turned: (the: string): string => `Hai scoperto ${the}.`,
  chains: {
    king: (length: number): string =>
      length === 0 ? "È un re: qui finisce una catena." : "Questa catena finisce su un re.",
    ring: (length: number): string =>
      length === 1
        ? "Questa carta è già al suo posto."
        : `Un anello chiuso di ${length} carte: così non si vince.`,
    open: (): string => "La catena si ferma a un seme senza fila: assegnagliene una.",
  },
  lessons: {
    take: "Si comincia dalla riserva: tocca una di queste carte.",
    place: "Ora tocca il posto del suo valore. La fila che scegli resta a quel seme.",
    chain: "La carta che era lì sotto è passata in riserva. Continua così!",
    king: "I re non si giocano: quando esce il quarto, ci si ferma.",
    enigma: "Una sola disposizione vince. Tocca i cerchi per provare i semi, e le carte per seguirle.",
  },
  results: {
    outOfPlace: (the: string): string => `${capital(the)} era fuori posto.`,
    rings: (cards: number, rings: number): string =>
      `Queste ${cards} carte si rubano il posto a vicenda, in ${rings === 1 ? "un anello chiuso" : `${rings} anelli chiusi`} dove nessuna mossa arriva.`,
  },
  hints: {
    move: (the: string, { row, place }: Place): string =>
      place === 0 ? `metti ${the} in testa alla fila ${row}` : `metti ${the} in fila ${row}, posto ${place}`,
    proven: (move: string): string => `Per vincere, ${move}.`,
    forced: (move: string): string => `Qui non c’è scelta: ${move}.`,
    peeked: (move: string): string => `Ho sbirciato sotto le carte: ${move}.`,
    noRow: "Ho sbirciato sotto le carte: con i semi così non si vince.",
    noRowInSight: "Con i semi così non si vince: annulla qualche mossa.",
    unwinnable: "Da qui non c’è soluzione: è dimostrato.",
  },
  refusals: {
    king: "I re non si giocano: restano in riserva.",
    "no-card-taken": "Prima scegli una carta della riserva.",
    "already-turned": "Questa è già scoperta: gira una carta coperta.",
  },
  cardRefusals: {
    "wrong-place": ({ the, rank }: Culprit): string => `Posto sbagliato: ${the} va al posto ${rank}.`,
    "row-of-another-suit": ({ the }: Culprit): string =>
      `Questa fila è di un altro seme: ${the} non può andarci.`,
    "suit-has-a-row": ({ suit }: Culprit): string => `Il seme di ${suit} ha già la sua fila.`,
  },
  map: {
    title: "Le 24 disposizioni",
    intro: "Stesse carte, semi in un altro ordine: scegli una disposizione e riprova.",
    played: "appena giocata",
    tried: "già provata",
    nine: "ogni seme cambia fila",
    wins: "vince",
    loses: "non vince",
    reveal: "Mostra quali vincono",
    revealNote: "Conta come aiuto.",
    count: (winning: number): string =>
      winning === 0
        ? "Nessuna disposizione vince: non era colpa tua."
        : winning === 1
          ? "C’è una sola disposizione vincente."
          : `Le disposizioni vincenti sono ${winning}.`,
    tries: (count: number): string => `Tentativi finora: ${count}.`,
  },
  noUndo: {
    choice: "La scelta di una fila non si annulla: per cambiarla, ricomincia da capo.",
    ended: "A carte girate non si torna indietro: puoi ricominciare da capo.",
  },
};
