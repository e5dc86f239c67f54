import { readWhole } from "../play/library/check.ts";

export const wholeNumber = (flag: string, least: number, most: number) => (text: string) =>
  readWhole(flag, text, least, most);

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  rimpiattino ${line}`).join("\n")}`;
