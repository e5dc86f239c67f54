import { readFileSync } from "node:fs";

function read(name) {
  return readFileSync(new URL(`cases/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map((known) => ({ ...known, layout: known.cards?.split(" ") }));
}

/** Layouts with their winning arrangements and the face-down count of all 24. */
export const rimpiattinoCases = read("rimpiattino");

/** Lacune and Buchi layouts with their verdict, under a fill rule and fixed suits (null: any). */
export const gapsCases = read("gaps");

/** The same under `montana`. */
export const montanaCases = read("montana");

/** The same under `addiction`. */
export const addictionCases = read("addiction");

/** Texts as people and programs write them, each with what it means or why it is refused. */
export const typings = read("typings");
