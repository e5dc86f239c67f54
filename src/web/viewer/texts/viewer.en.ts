import type italian from "./viewer.it.ts";

const english: typeof italian = {
  moves: "The moves",
  back: "Previous move",
  next: "Next move",
  play: "Play on",
  pause: "Pause",
  backToRecording: "Back to the game",
  backShort: "Back",
  start: "The cards at the start",
  move: (number) => `Move ${number}`,
  moveOf: (number, all) => `Move ${number} of ${all}`,
  before: "Before the first move",
  redeal: "a redeal",
  note: "a note",
  grades: { sound: "could still be won", moment: "there was better", mistake: "the mistake" },
  otherLine: "Another line",
  tryAnother: "Move a card to try another line.",
  won: "That wins.",
  lost: "It ends here.",
};

export default english;
