import type { Chapter } from "../../../../../kit/guide.ts";
import { section } from "../../../../../kit/texts/prose.ts";

const strategy: Chapter = {
  ...section(
    "La strategia",
    "Le carte sono tutte in vista, quindi qui si vince ragionando. I consigli valgono per la regola italiana; con «A sinistra» e Montana leggili allo specchio, scambiando i re con i due e la fine della fila con l’inizio.",
  ),
  points: [
    [
      "Prima i re.",
      "Una scala è al sicuro solo se parte dal re nell’ultimo posto. Cerca subito il modo di liberare gli ultimi posti: le scale costruite a metà fila, quasi sempre, andranno spostate di nuovo.",
    ],
    [
      "Scegli bene gli assi.",
      "L’asso decide quale re può chiudere la fila. Se un re è già in fondo a una fila, prova a darle il suo seme.",
    ],
    [
      "Guarda il vuoto che lasci.",
      "Un vuoto subito prima di un due non chiama nessuna carta, e resta bloccato finché quel due non si sposta. Con quattro vuoti bloccati non ci sono più mosse.",
    ],
    [
      "Ragiona all’indietro.",
      "Scegli il posto che ti serve e chiediti chi può portare via la carta che lo occupa: ci vuole un vuoto prima della carta che la segue nel seme. Risali così fino a un vuoto che c’è già.",
    ],
    [
      "L’ordine conta.",
      "Se sposti la carta a destra di un vuoto, quel vuoto ne chiamerà un’altra. Prima di muovere, controlla se conviene riempirlo.",
    ],
    [
      "Ridistribuisci per ultimo.",
      "Restano sul tavolo solo le scale già attaccate al loro re: allungale più che puoi prima di rimescolare.",
    ],
  ],
};

export default {
  heads: {
    lacune: {
      title: "Lacune (Gaps, Montana): regole e strategia del solitario",
      description:
        "Come si gioca a Lacune, il solitario a carte scoperte con 52 carte francesi: la regola italiana e Montana, le ridistribuzioni, la strategia.",
    },
    buchi: {
      title: "Buchi, il solitario con le carte napoletane: regole e strategia",
      description:
        "Come si gioca a Buchi, il solitario a carte scoperte con 40 carte napoletane o piacentine: che carta va nel vuoto, le ridistribuzioni, la strategia.",
    },
  },
  dealCaption:
    "Una smazzata, con le carte semplificate: gli assi in testa alle file, e i quattro vuoti che hanno lasciato.",
  moving: [
    "Tocca un vuoto, o una carta che può muoversi: se la mossa è una sola viene fatta subito, altrimenti tocca anche l’altro capo. Puoi anche trascinare. Per collocare un asso toccalo, poi tocca la testa di una fila.",
    "Su un telefono tenuto in verticale le file diventano colonne, con gli assi in alto: la carta «a destra» è quella sotto.",
  ],
  chapters: [strategy],
};
