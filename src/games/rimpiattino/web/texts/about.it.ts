import { section } from "../../../../kit/texts/prose.ts";

export default {
  blurbs: {
    rimpiattino: "Il solitario dei quattro re, a carte coperte.",
    enigma: "Rimpiattino a carte scoperte: una sola soluzione.",
  },
  rules: {
    rimpiattino: [
      section(
        "Lo scopo",
        "Mettere ogni seme in una fila, dall’asso al cavallo, prima che escano i quattro re.",
      ),
      section(
        "Come si gioca",
        "Trentasei carte stanno coperte in quattro file da nove. Le altre quattro, scoperte, sono la riserva.",
        "Tocca una carta della riserva, poi il posto del suo valore, contando da sinistra: il fante vale 8, il cavallo 9. La carta che era lì si scopre e passa in riserva.",
        "La prima carta di ogni seme può andare in qualunque fila libera, e quella fila resta sua. È l’unica vera scelta del gioco, e non si annulla: per cambiarla si ricomincia da capo.",
        "I re non si giocano: restano in riserva e ne occupano un posto.",
      ),
      section(
        "L’ultima chance",
        "Quando esce il quarto re ci si ferma e si girano le carte rimaste. Se sono già tutte al loro posto, il solitario è riuscito lo stesso.",
      ),
      section(
        "Perché non riesce",
        "Fanno perdere gli anelli: carte che si rubano il posto a vicenda, dove nessuna mossa arriva. «Perché?» te li mostra uno alla volta.",
        "Un anello dipende solo dalle file dei suoi semi, quindi esclude tutte le disposizioni che danno a quei semi quelle file. «Riprova con altri semi» ne prende una non ancora esclusa, senza sbirciare: può perdere di nuovo.",
      ),
      section(
        "Varianti",
        "In molte case la riserva è un mazzetto coperto: si gira una carta, e la successiva solo quando esce un re. C’è poi chi decide prima la fila di ogni seme. Le probabilità non cambiano, e puoi scegliere l’una e l’altra cosa da «Regola».",
        "C’è chi non concede l’ultima chance, e vince solo girando tutte le carte: capita 1 volta su 10, e il gioco te lo dice. Altri mettono ogni re in fondo alla sua fila, al decimo posto: non cambia nulla.",
        "Cambia anche il nome: solitario dei quattro re, solitario dei re, scarta i re, o perfino Lacune, come il suo antenato a carte scoperte.",
      ),
      section(
        "Un po’ di storia",
        "Il Rimpiattino, o solitario dei quattro re, si gioca nell’Italia centrale e meridionale con le carte napoletane.",
        "La tradizione dice che un solitario non riuscito può riuscire con i semi in un altro ordine. Ha ragione: a fine partita, puoi provarci con «Riprova con altri semi».",
      ),
    ],
    enigma: [
      section(
        "Lo scopo",
        "È il Rimpiattino con tutte le carte scoperte. Delle 24 disposizioni dei semi ne vince una sola: quella che non lascia anelli, cioè carte che si rubano il posto a vicenda.",
      ),
      section(
        "Come si ragiona",
        "Cerca due carte come un 3 al posto 7 e un 7 al posto 3. Se sono dello stesso seme e nella stessa fila, quel seme non può avere quella fila. Se sono di semi diversi e in file diverse, non possono avere ciascuna la fila dell’altra; vale anche per due 3 al posto 3. Nei livelli più alti gli anelli sono più lunghi.",
        "Tocca una carta per seguirla: va al suo posto, la carta che trova lì va al proprio, e così via. Dove il seme non ha ancora una fila si accendono i posti possibili: toccane uno per provare. Se arrivi a un re va tutto bene; se torni alla prima carta è un anello.",
      ),
      section(
        "La griglia e la verifica",
        "Nella griglia un tocco esclude un seme da una fila, il secondo lo sceglie, il terzo riapre la casella. Il divieto rosso segna le caselle che gli anelli già visti escludono per sempre. Una casella grigia, invece, non va d’accordo con gli altri tuoi appunti.",
        "Scelti i quattro semi, premi «Verifica»: le carte vanno a posto da sole, oppure vedi l’anello più corto e la risposta conta come sbagliata. Puoi anche giocare le carte a mano, e annullare quanto vuoi.",
      ),
    ],
  },
  levels: {
    easy: "Bastano gli anelli di 2 carte.",
    medium: "Servono anelli di 3 carte.",
    hard: "Servono anelli di 4 o 5 carte.",
    any: "Un enigma qualunque: quasi sempre ha anelli più lunghi.",
  },
  firstPuzzle: "Impara con l’enigma guidato",
  ringPicture:
    "Un anello di tre carte nella fila delle coppe: il quattro sta al posto del due, il cinque al posto del quattro, il due al posto del cinque. Per scoprirne una bisognerebbe averne già in mano un’altra.",
  worksheet: "Enigmi da stampare",
  dailyNote: "Il Rimpiattino è facile: bastano tre tentativi.",
  typing: "Fila per fila, da sinistra: le 36 carte del tavolo, poi le 4 della riserva.",
  setSuits: "semi già disposti",
  statistics: {
    allTurned: "Con tutte le carte girate",
    allTurnedCount: (turned: number, wins: number, omitsOld: boolean): string =>
      `Vittorie senza l’ultima chance: ${turned} su ${wins}${omitsOld ? ", da quando il gioco le conta" : ""}. Per puro caso, una partita finisce così 1 volta su 10.`,
    chart: "Tu e il caso",
    chartNote: (won: string, played: string, share: string, chance: string): string =>
      `Vittorie al primo tentativo: ${won} su ${played}, cioè ${share}. Per puro caso se ne vince il ${chance}, e 19 volte su 20 si resta nella fascia chiara.`,
  },
};
