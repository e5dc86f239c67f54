export default {
  title: "Regola",
  intro: "Gioca come a casa tua: le probabilità non cambiano.",
  pile: [
    "Riserva a mazzetto",
    "Le quattro carte restano coperte. Ne giri una, e un’altra solo quando esce un re.",
  ],
  setsSuits: ["Semi già decisi", "Ogni seme ha la sua fila fin dall’inizio, sempre la stessa."],
  order: "L’ordine dei semi",
  row: (row: number): string => `Fila ${row}`,
  fromNextTry: "Questa partita resta com’è: i semi valgono dalla prossima.",
  done: "Fatto",
};
