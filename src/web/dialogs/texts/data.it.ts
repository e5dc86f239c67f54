import { pluralIn } from "../../../kit/texts/prose.ts";
import type { ImportReport } from "../../store/transfer.ts";

const plural = pluralIn("it");

const counted = (count: number, one: string, many: string): string =>
  count === 0 ? "" : plural(count, one, `# ${many}`);

const italian = {
  intro:
    "Partite, statistiche e impostazioni restano su questo dispositivo. Per averne una copia, o portarle su un altro, salvale in un file: là si aggiungono a quelle che ci sono già.",
  export: "Esporta in un file",
  notExported: "Il file non è stato creato. Tieni aperta questa pagina, controlla la connessione e riprova.",
  partlyExported:
    "Il browser non lascia leggere i dati salvati: il file contiene solo ciò che questa pagina ha in memoria.",
  import: "Importa da un file",
  importing: "Leggo il file…",
  imported({ games, records, challenges, settings, unread }: ImportReport, kept: readonly string[]): string {
    const news = [
      counted(games, "una partita", "partite"),
      counted(records, "un risultato", "risultati"),
      counted(challenges, "una sfida", "sfide"),
      counted(settings, "un’impostazione", "impostazioni"),
    ].filter(Boolean);
    const stayed = counted(
      kept.length,
      `Una partita era diversa nel file, ed è rimasta com’era qui: ${kept[0]}.`,
      `partite erano diverse nel file, e sono rimaste com’erano qui: ${kept.join("; ")}.`,
    );
    const missed = [
      counted(unread.results, "un risultato", "risultati"),
      counted(unread.games, "una partita", "partite"),
      counted(unread.others, "un altro dato", "altri dati"),
    ].filter(Boolean);
    const fault = `Non ho potuto leggere: ${missed.join(", ")}. Sono dati danneggiati, o di una versione più recente del gioco.`;
    const none = missed.length > 0 ? "Non ho aggiunto niente." : "Non c’era niente da aggiungere.";
    const added = news.length > 0 ? `Dal file: ${news.join(", ")}.` : none;
    return `${missed.length > 0 ? fault : "Fatto."} ${added} ${stayed}`;
  },
  refused: (reason: string): string => `File non importato: ${reason} I tuoi dati sono rimasti com’erano.`,
  reasons: {
    damaged: "è danneggiato.",
    foreign: "non è un file di Rimpiattino.",
    newer: "viene da una versione più recente del gioco.",
    oversized: "supera i 64 MB.",
  } as Partial<Record<string, string>>,
  noRoom: "Il browser non è riuscito a salvare tutto. Libera un po’ di spazio e importa di nuovo il file.",

  warning: "Il browser può cancellare i tuoi risultati. Installa il gioco o fanne una copia.",
  how: "Come?",
  install: {
    title: "Installa il gioco",
    why: "Un browser può cancellare i dati di un sito: Safari lo fa se non lo apri per sette giorni. Al gioco installato non succede.",
    button: "Installa",
    steps:
      "Nel menu del browser scegli «Installa» o «Aggiungi alla schermata Home». In Safari lo trovi sotto «Condividi».",
    apart: "Su iPhone, iPad e Mac il gioco installato parte vuoto: esporta qui, poi importa il file là.",
    links:
      "Lì i link delle chat si aprono in Safari, e il gioco installato non vede quelle partite. Copia il link, apri il gioco e scegli «Apri un link» nel menu.",
  },
};

export default italian;
