export default {
  intro: "Sei enigmi con le loro griglie, da risolvere a matita. Le soluzioni sono nell’ultima pagina.",
  print: "Stampa",
  instructions:
    "Dai a ogni seme una fila. Ogni carta va nella fila del suo seme, al posto del suo valore; i re (10) non hanno posto. Se due o più carte si rubano il posto a vicenda formano un anello, e la scelta è sbagliata. Un solo ordine dei semi non lascia anelli: trovalo.",
  reserve: "Riserva",
  row: (row: number): string => `Fila ${row}`,
  answers: "Soluzioni",
  replay:
    "Per rivedere un enigma nel gioco, scrivi il suo numero in «Inserisci le carte», nel menu di Enigma.",
};
