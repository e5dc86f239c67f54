import { section } from "../../../../../kit/texts/prose.ts";
import type { Quoted } from "../../quoted.ts";

export default {
  title: "Rimpiattino",
  simulation: {
    intro: "Quante volte riesce al primo tentativo? Fai la prova: mescolo e gioco io.",
    play: (deals: string): string => `${deals} partite`,
    empty: (chance: string): string => `Più partite gioco, più la linea si avvicina al ${chance}.`,
    result: (won: string, played: string, share: string, chance: string): string =>
      `Riuscite ${won} su ${played}: ${share}. Premi ancora, e la linea si assesta sul ${chance}.`,
  },
  exact: ({ won }: Quoted) =>
    section(
      "Una su dieci, una su quattro",
      `Le carte escono in ordine casuale, e si scoprono tutte solo se l’ultima delle quaranta è un re: succede esattamente una volta su dieci. L’ultima chance salva qualche altra partita, quasi sempre con una, due o tre carte coperte, e porta il totale al ${won}.`,
      "Una carta sola rimasta coperta è per forza al suo posto. Due lo sono una volta su due, tre una volta su sei, quattro una su ventiquattro.",
    ),
  exactChart: {
    caption:
      "Carte ancora coperte al quarto re: in quante partite su cento succede e, in oro, quante di quelle cento si vincono così. Il calcolo è esatto.",
    columns: ["Coperte", "Partite", "Vinte"],
    folded: (from: number): string => `Da ${from} carte in su non si vince quasi mai`,
  },
  reasons: ({ second, byNine, byAny, winnable }: Quoted) => [
    section(
      "L’ordine delle mosse non conta",
      "Ogni carta della riserva apre una catena: va al suo posto, ne scopre un’altra, e così via fino a un re. Le quattro catene non si incrociano mai, quindi in qualunque ordine le giochi scopri le stesse carte. Conta solo quale seme va in quale fila.",
    ),
    section(
      "Perché nove, e perché 24",
      "Quattro semi si dispongono in quattro file in 4 × 3 × 2 × 1 = 24 modi. Una descrizione tradizionale ne conta nove: secondo noi sono quelli che cambiano fila a tutti i semi, che sono appunto nove.",
    ),
    section(
      "Il secondo tentativo",
      `Dopo una sconfitta, un’altra disposizione presa a caso vince il ${second} delle volte. Ma almeno una delle nove vince nell’${byNine} dei casi, e almeno una delle altre 23 nel ${byAny}. In tutto si può vincere il ${winnable} delle smazzate.`,
    ),
  ],
  measured: (deals: string) =>
    section(
      "Le cifre misurate",
      `Le cifre sul secondo tentativo non vengono da una formula: un programma ha giocato le smazzate dalla 1 alla ${deals}, ciascuna con tutte e 24 le disposizioni.`,
    ),
  figures: {
    deals: "Smazzate giocate",
    allTurned: "Tutte scoperte",
    won: "Vinte al primo tentativo",
    winnable: "Si potevano vincere",
    second: "Vinte al secondo",
    byNine: "Vinte con una delle nove",
  },
  winningChart: {
    caption: "Quante delle 24 disposizioni vincono, smazzata per smazzata.",
    columns: ["Vincenti", "Smazzate"],
    folded: (from: number): string => `Da ${from} in su non capita quasi mai`,
  },
};
