import { section } from "../../../kit/texts/prose.ts";

export default {
  sections: [
    section(
      "Che cos’è",
      "Rimpiattino è il solitario dei quattro re, insieme ai suoi parenti a carte scoperte. È gratis, senza pubblicità e senza registrazione. Dopo la prima visita funziona anche senza rete.",
    ),
    section(
      "Tutto resta qui",
      "Partite, risultati e impostazioni restano in questo browser: il gioco non li manda a nessuno. Esce solo quello che mandi tu, con un link o con una copia dei tuoi dati.",
    ),
    section(
      "Le licenze",
      "Il gioco e i mazzi napoletano e piacentino sono liberi, con licenza MIT. Le figure francesi sono di Adrian Kennard (CC0), il carattere è Alegreya (OFL), le icone sono di Lucide (ISC).",
    ),
  ],
  licences: "Il testo delle licenze",
  contact: "Chi cura questo sito",
};
