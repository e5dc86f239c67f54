import type { Chapter, Guide } from "../../../../../kit/guide.ts";
import { section } from "../../../../../kit/texts/prose.ts";
import { FOUR_NINES, THREE_ROWS } from "../../../figures.ts";

const finishedRows = (game: string): [lead: string, text: string] => [
  "Non chiudere una fila troppo presto.",
  `Una fila finita spreca il suo vuoto. In ${game}, con quattro scale da nove carte un gioco perfetto vince l’ultimo giro ${FOUR_NINES} volte su 100; con tre file finite e una da cominciare, solo ${THREE_ROWS}. Eppure le carte a posto sono sempre 36. Prima di ridistribuire, se le altre file sono indietro, lascia fuori posto le ultime carte di quella più avanti.`,
];

const strategy: Chapter = {
  ...section(
    "La strategia",
    "Le carte sono tutte in vista, quindi qui si vince ragionando. I consigli valgono per la regola italiana; con «A sinistra» le scale partono dagli assi, e vale la strategia del Montana.",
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
      "Restano sul tavolo solo le scale già attaccate al loro re: allungale prima di rimescolare, a cominciare dalla più corta.",
    ],
    finishedRows("Lacune"),
  ],
};

const withAces: Omit<Guide, "title" | "description"> = {
  dealCaption:
    "Una smazzata, con le carte semplificate: gli assi in testa alle file, e i quattro vuoti che hanno lasciato.",
  moving: [
    "Tocca un vuoto, o una carta che può muoversi: se la mossa è una sola viene fatta subito, altrimenti tocca anche l’altro capo. Puoi anche trascinare. Per collocare un asso toccalo, poi tocca la testa di una fila.",
    "Su un telefono tenuto in verticale le file diventano colonne, con gli assi in alto: la carta «a destra» è quella sotto.",
  ],
  chapters: [strategy],
};

const montana: Guide = {
  emblem: ["2C", "2D", "2H", "2S"],
  title: "Montana, Gaps e Addiction: regole e strategia del solitario",
  description:
    "Come si gioca al solitario Montana, detto anche Gaps o Addiction: che carta va nel vuoto, due o tre ridistribuzioni, e come vincere più spesso.",
  dealCaption: "Una smazzata, con le carte semplificate e i quattro vuoti lasciati dagli assi.",
  moving: [
    "Tocca un vuoto, o una carta che può muoversi: se la mossa è una sola viene fatta subito, altrimenti tocca anche l’altro capo. Puoi anche trascinare. Punta una carta, o tienila premuta, per vedere quale deve seguire.",
    "Su un telefono tenuto in verticale le file diventano colonne, con il primo posto in alto: la carta «a sinistra» è quella sopra.",
  ],
  chapters: [
    {
      ...section(
        "La strategia",
        "Le carte sono tutte in vista, quindi qui si vince ragionando. Ridistribuendo restano solo le scale che partono da un due al primo posto: tutto il resto si rimescola.",
      ),
      points: [
        [
          "Libera i primi posti.",
          "Nessuna scala può partire finché un primo posto non è vuoto. Guarda le carte che li occupano, e chi potrebbe chiamarle altrove.",
        ],
        [
          "Scegli bene il due.",
          "Al primo posto va un due qualsiasi: prendi quello che il suo tre può seguire presto, o quello che lascia un vuoto utile. In Addiction la scelta è definitiva. Prima di ridistribuire, un primo posto libero vale spesso più di un due da solo.",
        ],
        [
          "Tieni i vuoti lontani dai re.",
          "Se sposti la carta a destra di un re, lì non entra più nulla finché il re non si muove. Giocala per ultima. In fondo a una fila, invece, un re non dà fastidio.",
        ],
        [
          "Ragiona all’indietro.",
          "Scegli il posto che ti serve e chiediti chi può portare via la carta che lo occupa: ci vuole un vuoto a destra della carta che la precede nel seme. Risali così fino a un vuoto che c’è già.",
        ],
        [
          "L’ordine conta.",
          "Se sposti la carta a sinistra di un vuoto, quel vuoto ne chiamerà un’altra. Prima di muovere, controlla se conviene riempirlo.",
        ],
        [
          "Ridistribuisci per ultimo.",
          "Ogni carta a posto è una in meno da rimescolare: prima allunga le scale, soprattutto la più corta. Dopo l’ultima ridistribuzione, pensa fino in fondo prima di muovere.",
        ],
        finishedRows("Addiction"),
      ],
    },
  ],
};

export default {
  lacune: {
    title: "Lacune: regole e strategia del solitario con le 52 carte",
    description:
      "Come si gioca a Lacune, il solitario a carte scoperte con 52 carte francesi: gli assi, che carta va nel vuoto, le ridistribuzioni, la strategia.",
    ...withAces,
  },
  buchi: {
    title: "Buchi, il solitario con le carte napoletane: regole e strategia",
    description:
      "Come si gioca a Buchi, il solitario a carte scoperte con 40 carte napoletane o piacentine: che carta va nel vuoto, le ridistribuzioni, la strategia.",
    ...withAces,
  },
  montana,
};
