import type { Place } from "../../../../cards/place.ts";
import { capital, pluralIn } from "../../../../kit/texts/prose.ts";
import { DIRECTIONS } from "./directions.it.ts";
import { orient } from "./directions.ts";

const plural = pluralIn("it");

const moreCards = (count: number): string => plural(count, "un’altra carta", "altre # carte");

/** A chance is an estimate, so it is rounded to five in a hundred. */
function often(chance: number): string {
  const times = Math.round(chance * 20) * 5;
  return times === 100 ? "quasi sempre" : times === 0 ? "di rado" : `circa ${times} volte su 100`;
}

const deadGap = (where: string) => ({
  task: `${capital(where)} non entra nulla. Muovi la carta dorata che non lascia un vuoto lì.`,
  missed: `Vedi la croce? ${capital(where)} non entra nulla: quel vuoto è perso. Torna indietro.`,
  learnt: "Prima di muovere, guarda che vuoto lasci.",
});

export default orient(DIRECTIONS, ({ line, lines, before, after, beforeThe, afterThe }) => ({
  aces: "Assi da collocare",
  toPlace: "Da collocare",
  buttons: {
    placeAces: "Colloca gli assi",
    redeal: (left: number): string => `Ridistribuisci (${left})`,
    askRedeal: "Ridistribuisci (aiuto)",
    goBackToWin: "Torna a dove si vinceva",
    ask: "Si può ancora vincere?",
    goBack: "Torna a prima dell’errore",
    review: "Rivedi la partita",
    watch: "Guarda la soluzione",
    finish: "Completa la partita",
    firstEndgame: "Impara a giocare",
    nextEndgame: "Prossimo finale",
    ladder: "Tutti i finali",
    reviewEarlier: "Rivedi la partita di prima",
    fill: "Regola",
    switchRule: (rule: string, redeals: number, other: string): string =>
      `Regola: ${rule}, ${plural(redeals, "una ridistribuzione", "# ridistribuzioni")}. Passa a ${other}`,
  },
  switched: {
    restarted: "La partita è ricominciata.",
    montana: "Montana, due ridistribuzioni: un due al primo posto può ancora muoversi.",
    addiction: "Addiction, tre ridistribuzioni: un due al primo posto non si muove più.",
  },
  fills: {
    right: "Italiana",
    left: "A sinistra",
    both: "Libera",
    montana: "Montana",
    addiction: "Addiction",
  },
  prompts: {
    "place-aces": `Metti un asso in testa a ogni ${line}.`,
    "fill-gap": "Tocca un vuoto, o una carta che può muoversi.",
    redeal: "Non ci sono più mosse: puoi ridistribuire.",
    finish: "Resta solo da mettere a posto le carte.",
  },
  holding: {
    ace: (the: string): string => `Metti ${the} in testa a una ${line}.`,
    card: (the: string): string => `Scegli il vuoto in cui mettere ${the}.`,
    gap: "Scegli la carta da mettere in questo vuoto.",
  },
  // For those who listen, so it keeps to the names of the places.
  moved: (the: string, { row, place }: Place): string =>
    `${capital(the)} è ${place === 0 ? `in testa alla fila ${row}` : `in fila ${row}, posto ${place}`}.`,
  tips: {
    aces: `Tocca un asso, poi l’inizio di una ${line}: sarà la ${line} del suo seme.`,
    verdict: "Saperlo conta come aiuto: si spegne nelle Impostazioni.",
    endgames: "Tocca un vuoto: ci va la carta indicata. È la prima volta? Tocca «Impara a giocare».",
  },
  tutor: {
    ideas: {
      king: {
        task: `Ogni ${line} va dall’asso al re, di un solo seme. Il re va in fondo: tocca il suo vuoto.`,
        missed: "Così non si vince: prima toccava al re. Torna indietro e riprova.",
        learnt: "Il re va in fondo, e ogni carta chiama la precedente.",
      },
      "dead-gap": deadGap(beforeThe("un due")),
      order: {
        task: "Servono tutte e due le carte dorate, ma l’ordine conta: quale va mossa per prima?",
        missed: "Troppo presto: prima toccava all’altra carta. Torna indietro e riprova.",
        learnt: "Una carta, prima di partire, può chiamarne un’altra.",
      },
      parking: {
        task: `Per fare posto, a volte si parcheggia una carta nella ${line} di un altro seme. Provaci.`,
        missed: "Così non si vince: bisognava parcheggiare l’altra carta. Torna indietro.",
        learnt: "Ora sai giocare: prova «Nuova partita», o continua.",
      },
    },
    mirrored: {
      king: {
        task: `Ogni ${line} va dal due al re, di un solo seme. Al primo posto va un due: mettici quello indicato.`,
        missed: "Così non si vince: prima toccava al due. Torna indietro e riprova.",
        learnt: "Il due va in testa, e ogni carta chiama la successiva.",
      },
      "dead-gap": deadGap(afterThe("un re")),
    },
    follows: (caller: string, called: string): string =>
      `${capital(afterThe(caller))} va ${called}: tocca quel vuoto.`,
    twoGoesFirst: (the: string): string => `${capital(the)} va al primo posto della sua ${line}: toccalo.`,
    calls: (caller: string, called: string): string =>
      `${capital(beforeThe(caller))} va ${called}: tocca quel vuoto.`,
    kingGoesLast: `Il re va in fondo alla sua ${line}: tocca quel vuoto.`,
    goOn: "Bene, si può ancora vincere. Continua tu: tocca un vuoto.",
    missed: "Con questa mossa non si vince più. Torna indietro e provane un’altra.",
    challenge: "Questo finale si può vincere, ma attenzione: c’è una prima mossa che perde.",
  },
  results: {
    won: (score: number, full: number): string => `${score} su ${full}.`,
    lost: (score: number, full: number): string => `Non ci sono più mosse. A posto: ${score} su ${full}.`,
  },
  verdicts: {
    winnable: "Si può ancora vincere.",
    spoilt: "Non si può più vincere.",
    unwinnable: "Da qui non si vince.",
    "never-winnable": "Questa partita non si può vincere, comunque la si giochi.",
    "wrong-aces": "Con gli assi così non si vince.",
    unknown: "Non riesco a dire se si può vincere.",
  },
  withRedealLeft: {
    winnable: "Si può ancora vincere, anche senza ridistribuire.",
    unknown: "Non riesco a dire se si può vincere senza ridistribuire.",
    "wrong-aces": "Con gli assi così non si vince senza ridistribuire.",
    unwinnable: "Da qui non si vince senza ridistribuire.",
    chance: (chance: number): string => `Giocando al meglio, la partita riesce ${often(chance)}.`,
  },
  hints: {
    move: (the: string, { row, place }: Place): string =>
      place === 0
        ? `metti ${the} in testa alla ${line} ${row}`
        : `metti ${the} in ${line} ${row}, posto ${place}`,
    reasons: {
      aces: "è l’ordine che promette di più",
      settles: "allunga una scala",
      "makes-room": (the: string, moves: number): string =>
        moves > 2 ? `in ${moves} mosse puoi sistemare ${the}` : `fa posto per ${the}`,
      "last-call": (the: string): string => `se prima muovi ${the}, non puoi più`,
      opens: (the: string): string => `apre un vuoto per ${the}`,
    },
    win: (move: string): string => `Per vincere, ${move}.`,
    beforeRedeal: (move: string): string => `${capital(move)}.`,
    redeal: "Ridistribuisci.",
    redealNow: (chance: number, freesFirstPlace: boolean): string =>
      `Ridistribuisci: ${freesFirstPlace ? "si libera ogni primo posto senza un due" : "qui non trovo di meglio"}. Giocando al meglio, la partita riesce ${often(chance)}.`,
    leave: (the: string, finishesRow: boolean): string =>
      `Lascia stare ${the}: ${finishesRow ? `una ${line} finita spreca il suo vuoto` : "a conti fatti, con quella scala più corta si vince più spesso"}.`,
    goBack: "Non si vince più: torna a prima dell’errore.",
    hopeless: "Da qui non si vince.",
    noWinFound: "Non trovo un modo di vincere.",
    settle: (move: string, gain: number): string => `Per sistemare ${moreCards(gain)}, ${move}.`,
    nothingToSettle: "Non trovo altre carte da sistemare.",
    thinking: "Ci sto pensando…",
    noSolver: "Ora non riesco ad aiutarti: puoi continuare a giocare.",
    wentBack: (moves: number, hasRedeal: boolean): string =>
      `Indietro di ${plural(moves, "una mossa", "# mosse")}: da qui si vince${hasRedeal ? " senza ridistribuire" : ""}.`,
    avoid: (the: string): string => `L’errore è stato muovere ${the}.`,
    acesMended: "L’errore erano gli assi. Ora sono in un altro ordine: da qui si vince.",
    granted: "Ecco una ridistribuzione in più: conta come aiuto.",
    noProof: "Non ho trovato una soluzione, ma non posso escluderla.",
    noSolution: "Questa smazzata non ha soluzione senza ridistribuire: è dimostrato.",
  },
  refusals: {
    "aces-first": `Prima metti i quattro assi in testa alle ${lines}.`,
    "ace-goes-to-head": `Un asso va solo in testa a una ${line}.`,
    "no-ace-taken": "Prima scegli un asso.",
    "ace-is-fixed": "Gli assi non si spostano più.",
    "ace-does-not-call": `Con questa regola l’asso non chiama il due: per un vuoto conta la carta ${after}.`,
    "place-is-taken": "Quel posto è occupato: le carte vanno solo nei vuoti.",
    "first-place-takes-two": `Al primo posto di una ${line} va un due, di qualunque seme.`,
    "row-is-done": `Questa ${line} è finita: il suo vuoto resta così.`,
    "dead-before-two": `Qui non entra nulla: ${after} c’è un due, che non chiama nessuna carta.`,
    "dead-before-gap": `Qui per ora non entra nulla: ${after} c’è un altro vuoto.`,
    "dead-after-king": `Qui non entra nulla: ${before} c’è un re, che non chiama nessuna carta.`,
    "dead-after-gap": `Qui per ora non entra nulla: ${before} c’è un altro vuoto.`,
    "dead-on-both-sides": "Qui non entra nulla: nessuna delle due vicine chiama una carta.",
  },
  cardRefusals: {
    "gap-takes-another": (the: string): string => `In questo vuoto va ${the}.`,
    "king-needs-last-place": (the: string): string =>
      `${capital(the)} va solo all’ultimo posto della sua ${line}, quando è vuoto.`,
    "two-is-locked": (the: string): string => `${capital(the)} apre la sua ${line} e non si muove più.`,
    "two-needs-first-place": (the: string): string =>
      `${capital(the)} va solo al primo posto di una ${line}, quando è vuoto.`,
    "needs-gap-before": (the: string): string =>
      `Questa carta si muove solo se c’è un vuoto ${beforeThe(the)}.`,
    "needs-gap-after": (the: string): string =>
      `Questa carta si muove solo se c’è un vuoto ${afterThe(the)}.`,
    "needs-a-neighbour": (the: string): string =>
      `${capital(the)} aspetta un vuoto accanto alla carta precedente o successiva.`,
  },
}));
