import { pluralIn } from "../../../kit/texts/prose.ts";
import type italian from "./data.it.ts";

const plural = pluralIn("en");

const counted = (count: number, one: string, many: string): string =>
  count === 0 ? "" : plural(count, one, `# ${many}`);

const english: typeof italian = {
  intro:
    "Games, statistics and settings stay on this device. To keep a copy, or to take them to another, save them in a file: there they are added to what it already has.",
  export: "Export to a file",
  notExported: "No file was made. Keep this page open, check the connection and try again.",
  partlyExported:
    "The browser’s storage cannot be read, so the file holds only what this page has in memory.",
  import: "Import from a file",
  importing: "Reading the file…",
  imported({ games, records, challenges, settings, unread }, kept) {
    const news = [
      counted(games, "one game", "games"),
      counted(records, "one result", "results"),
      counted(challenges, "one challenge", "challenges"),
      counted(settings, "one setting", "settings"),
    ].filter(Boolean);
    const stayed = counted(
      kept.length,
      `One game was different in the file, and stays as it was here: ${kept[0]}.`,
      `games were different in the file, and stay as they were here: ${kept.join("; ")}.`,
    );
    const missed = [
      counted(unread.results, "one result", "results"),
      counted(unread.games, "one game", "games"),
      counted(unread.others, "one other item", "other items"),
    ].filter(Boolean);
    const fault = `Could not be read: ${missed.join(", ")}. That data is damaged, or from a newer version of the game.`;
    const none = missed.length > 0 ? "Nothing was added." : "There was nothing to add.";
    const added = news.length > 0 ? `From the file: ${news.join(", ")}.` : none;
    return `${missed.length > 0 ? fault : "Done."} ${added} ${stayed}`;
  },
  refused: (reason) => `The file was not imported: ${reason} Your data is as it was.`,
  reasons: {
    damaged: "it is damaged.",
    foreign: "it is not a Rimpiattino file.",
    newer: "it comes from a newer version of the game.",
    oversized: "it is larger than 64 MB.",
  },
  noRoom: "The browser could not store all of it. Free some space and import the file again.",

  warning: "The browser may delete your results. Install the game or keep a copy.",
  how: "How?",
  install: {
    title: "Install the game",
    why: "A browser may delete a site’s data: Safari does if you stay away for seven days. It spares the installed game.",
    button: "Install",
    steps: "In the browser’s menu choose “Install” or “Add to Home Screen”. In Safari it is under “Share”.",
    apart:
      "On iPhone, iPad and Mac the installed game starts empty: export here, then import the file there.",
    links:
      "There, a chat’s links open in Safari, and the installed game cannot see those games. Copy the link, open the game and choose “Open a link” in the menu.",
  },
};

export default english;
