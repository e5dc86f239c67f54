export default {
  label: "Incolla qui il link, o tutto il messaggio",
  help: "Nella chat tieni premuto il messaggio e scegli «Copia».",
  paste: "Incolla",
  open: "Apri",
  updating: "Per aprire questo link cerco una versione più recente del gioco…",
  cannotPaste: "Il browser non mi lascia incollare: tieni premuto nella casella e scegli «Incolla».",
  faults: {
    "no-link": "Qui non trovo il link di una partita. Copia di nuovo il messaggio, per intero.",
    "several-links": "Qui c’è più di un link: lascia solo quello da aprire.",
    "long-message": "Il testo è troppo lungo: copia solo il messaggio con il link.",
  } as Record<string, string>,
};
