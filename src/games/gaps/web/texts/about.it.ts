import { section, type Section } from "../../../../web/texts/prose.ts";
const gapsRules = (cards: string): Section[] => [
  section("Lo scopo", "Mettere in ordine ogni fila, dall’asso al re, tutta di un seme."),
  section(
    "Come si gioca",
    `${cards} Si tolgono gli assi, e restano quattro vuoti. Metti un asso in testa a ogni fila, nell’ordine che vuoi: fino alla prima mossa puoi cambiare idea.`,
    "A ogni mossa una carta, presa da qualunque punto del tavolo, riempie un vuoto e ne lascia un altro. Hai vinto quando ogni fila è in ordine, dovunque sia il suo vuoto; hai perso quando non restano mosse né ridistribuzioni.",
  ),
  section(
    "Che carta va nel vuoto",
    "Con la regola italiana, «destra», ci va la carta dello stesso seme che precede la vicina di destra: il sei prima del sette. L’ultimo posto di una fila prende il suo re, e da lì la scala cresce all’indietro. Attenzione: l’asso non chiama il due.",
    "Con la regola «sinistra» ci va la carta che segue la vicina di sinistra, e la scala parte dall’asso. Con «entrambe» vale l’una o l’altra. Un vuoto che nessuna carta può riempire è segnato da una croce.",
  ),
  section(
    "Ridistribuire",
    "Se vuoi, puoi concederti una o due ridistribuzioni. Ogni fila tiene la scala già fatta, con un vuoto accanto, e le altre carte vengono rimescolate.",
  ),
  section(
    "Un po’ di storia",
    "Lacune e Buchi sono lo stesso gioco con due mazzi diversi, e sono gli antenati a carte scoperte del Rimpiattino. In inglese si chiama Gaps. Con un gioco perfetto se ne vincono circa due su tre, senza ridistribuire.",
  ),
];

export default {
  blurbs: {
    lacune: "52 carte francesi, quattro vuoti da riempire.",
    buchi: "Come Lacune, con le 40 napoletane.",
  },
  rules: {
    lacune: gapsRules("Le 52 carte francesi stanno scoperte in quattro file da tredici."),
    buchi: gapsRules("Le 40 carte napoletane stanno scoperte in quattro file da dieci."),
  },
  typing: "Fila per fila, da sinistra, assi compresi.",
  settings: {
    title: "Lacune e Buchi",
    switches: {
      verdict: ["Dimmi se si può ancora vincere", "Non conta come aiuto."],
      winnableOnly: ["Solo partite che si possono vincere", ""],
    },
  },
};
