import type italian from "./links.it.ts";

const english: typeof italian = {
  label: "Paste the link here, or the whole message",
  help: "In the chat, hold the message and choose “Copy”.",
  paste: "Paste",
  open: "Open",
  updating: "Looking for a newer version of the game, to open this link…",
  cannotPaste: "The browser does not let the game paste: hold the box and choose “Paste”.",
  faults: {
    "no-link": "There is no link to a game here. Copy the whole message again.",
    "several-links": "There is more than one link here: keep only the one to open.",
    "long-message": "The text is too long: copy only the message with the link.",
  },
};

export default english;
