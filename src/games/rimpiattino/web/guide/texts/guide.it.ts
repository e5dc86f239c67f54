import type { Guide } from "../../../../../kit/guide.ts";
import { section } from "../../../../../kit/texts/prose.ts";
import type { Quoted } from "../../quoted.ts";

const rimpiattino = ({ won, winnable }: Quoted): Guide => ({
  title: "Rimpiattino, il solitario dei quattro re: regole e storia",
  description:
    "Come si gioca al solitario dei quattro re con le carte napoletane o piacentine: regole, ultima chance, strategia, e come farlo con un mazzo vero.",
  dealCaption: "Il tavolo all’inizio: 36 carte coperte, una colonna per valore, e le quattro della riserva.",
  moving: [
    "Prima tocchi la carta della riserva, poi il posto dove va; oppure ce la trascini. Se il posto è sbagliato non succede nulla, e il gioco ti dice perché. Al quarto re gira le carte una per una, o premi «Ultima chance».",
  ],
  chapters: [
    {
      ...section(
        "La strategia",
        `Al primo tentativo non ce n’è: le carte sono coperte, e qualunque cosa tu faccia vinci il ${won} delle volte. Eppure il ${winnable} delle smazzate si può vincere, e la bravura sta nel trovare come.`,
      ),
      points: [
        [
          "Non pensare all’ordine.",
          "Giocare prima una carta della riserva o un’altra non cambia il risultato. Conta solo quale seme va in quale fila.",
        ],
        [
          "Arriva fino in fondo.",
          "Anche una partita persa insegna qualcosa: gli anelli si vedono solo alla fine, e ognuno esclude qualche disposizione.",
        ],
        [
          "Guarda i semi dell’anello.",
          "Se è tutto di un seme, quel seme non può stare in quella fila: sei disposizioni in meno in un colpo solo. Se i semi sono due ne esclude due; se sono tre o quattro, soltanto quella appena giocata.",
        ],
        [
          "Sposta almeno un seme di ogni anello.",
          "Se li lasci tutti dov’erano, l’anello si ripresenta identico. Nel dubbio cambia fila a tutti e quattro i semi: ci sono nove modi di farlo, e nessuno ripete gli anelli appena visti.",
        ],
      ],
    },
    {
      ...section("Con un mazzo vero", "Bastano un mazzo da 40 carte, di qualunque regione, e un tavolo."),
      points: [
        [
          "Distribuisci.",
          "Mescola e disponi 36 carte coperte in quattro file da nove. Scopri le ultime quattro e tienile davanti a te.",
        ],
        [
          "Gioca.",
          "Prendi una carta scoperta, solleva quella che sta al suo posto e mettila lì a faccia in su. Continua con la carta che hai sollevato. Se è un re, mettilo da parte e prendine un’altra dalla riserva.",
        ],
        [
          "Al quarto re, gira le carte rimaste",
          "senza spostarle. Se sono tutte al loro posto, il solitario è riuscito.",
        ],
        [
          "Per riprovare, prendi appunti.",
          "Giocando la smazzata si disfa: segna su un foglio le quattro carte della riserva e, in una griglia di quattro per nove, ogni carta nel punto in cui l’hai trovata. Potrai rimetterle com’erano, oppure ricopiarle nel gioco con «Inserisci le carte» e sapere se si poteva vincere.",
        ],
      ],
    },
  ],
});

const enigma: Guide = {
  title: "Enigma, il rompicapo con le carte napoletane: regole e strategia",
  description:
    "Il solitario dei quattro re a carte scoperte: un rompicapo di logica con una sola soluzione. Regole, strategia e schede da stampare.",
  dealCaption: "Un enigma, con le carte semplificate: è tutto in vista, anche la riserva.",
  moving: [
    "Gli appunti si prendono nella griglia, oppure toccando la testa di una fila. Per giocare una carta a mano toccala nella riserva, poi tocca il suo posto.",
  ],
  chapters: [
    {
      ...section(
        "La strategia",
        "Non serve provare tutte le disposizioni: conviene eliminarle, a cominciare dagli anelli più corti.",
      ),
      points: [
        [
          "Una fila alla volta.",
          "Cerca prima gli anelli di un solo seme dentro una sola fila. Sono i più preziosi: ognuno cancella una casella della griglia, cioè sei disposizioni.",
        ],
        [
          "Poi le colonne, a due a due.",
          "Se nella colonna del 3 c’è un 7, guarda se nella colonna del 7 c’è un 3. Un anello di due semi non cancella una casella: dice che due scelte non possono stare insieme.",
        ],
        [
          "Lascia perdere re e riserva.",
          "Non entrano in nessun anello. E non ci entra nemmeno una carta il cui posto, in quella disposizione, è occupato da un re.",
        ],
        [
          "Vai per esclusione.",
          "Se a un seme resta una sola fila, o a una fila un solo seme, la scelta è fatta. Quando restano due possibilità, provane una: se porta a un anello, è giusta l’altra.",
        ],
        [
          "Fai la controprova.",
          "Scelti i semi, segui le quattro carte della riserva fino ai re. Ogni carta che non incontri deve essere già al suo posto.",
        ],
      ],
    },
    section(
      "Con carta e matita",
      "Un enigma si risolve bene anche su un foglio. Nel gioco tocca «Livello», poi «Enigmi da stampare»: ogni scheda ha sei enigmi con le loro griglie, e le soluzioni nell’ultima pagina.",
    ),
    section(
      "Un po’ di storia",
      "Enigma non è un gioco tradizionale: è nato con questo programma. Viene da quel che la tradizione dice del Rimpiattino: un solitario non riuscito può riuscire con i semi in un altro ordine. Di solito gli ordini buoni sono cinque o sei; gli enigmi sono le rare smazzate in cui ce n’è uno solo.",
    ),
  ],
};

export default { rimpiattino, enigma };
