// The reader reads no prose. A clause of the text beside the cards is wholly a field, or holds no rule
// word and is skipped, or has the text refused.

import { quote } from "../error.ts";
import { arrangementsOf } from "../suits.ts";
import { LayoutError, otherGame, readAt } from "./error.ts";
import type { Excerpt, OptionWords, Reading, Shape } from "./shape.ts";
import { anyOf } from "./spellings.ts";

/** What a clause gives: a `game`, the `suits` or another option. With no name, it is a clause to refuse. */
export type Field = Excerpt & { readonly name: string | null };

/** Signs end a clause, but for quotes and the hyphen in "non-Montana". "-1" and "1.5" stay whole. */
const CLAUSE = /(?:-?\d+(?:[-./]\d+)*|\p{L}+(?:-\p{L}+)*|[ "'“”‘’«»*_])+/gu;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/-?\d[-./\d]*|\p{L}+/gu) ?? [];

/** Finds and reads the fields of a text that is meant for `shape`, and may name any of `games`. */
export class FieldReader {
  private readonly shape: Shape;
  private readonly games: readonly Shape[];
  private readonly options: Readonly<Record<string, OptionWords>>;
  private readonly names: readonly string[];
  private readonly ruleWords: readonly string[];

  constructor(shape: Shape, games: readonly Shape[]) {
    const values = Object.fromEntries(arrangementsOf(shape.deck).map((order) => [order, []]));
    const suits = { names: ["suits", "semi"], values, alone: [], kin: wordsOf(Object.keys(values).join()) };
    [this.shape, this.games, this.options] = [shape, games, { ...shape.optionWords, suits }];
    const ofAnyGame = games.flatMap(({ optionWords = {} }) => Object.values(optionWords));
    this.names = [suits, ...ofAnyGame].flatMap(({ names }) => names);
    const kin = Object.values(this.options).flatMap(({ kin }) => kin);
    this.ruleWords = [...this.names, ...kin].filter((word) => word !== shape.id);
  }

  /** The fields in a title, a label, a remark or a comment. A name alone takes the next clause as its value. */
  inText({ text, line }: Excerpt): Field[] {
    const clauses: string[] = [];
    for (const words of (text.match(CLAUSE) ?? []).map(wordsOf).filter(({ length }) => length > 0)) {
      const name = this.names.includes(clauses[clauses.length - 1]) ? [clauses.pop()] : [];
      clauses.push([...name, ...words].join(" "));
    }
    return clauses.flatMap((clause) => this.inClause({ text: clause, line }));
  }

  /** A key of JSON, or a column of CSV, that holds a rule word makes one clause with its value. */
  inPair(key: string, { text, line }: Excerpt): Field[] {
    const words = wordsOf(key.replace(/([a-z])([A-Z])/g, "$1 $2"));
    const value = text.trim().toLowerCase().replaceAll("\n", " ");
    if (!value) return [];
    if (!words.some((word) => this.ruleWords.includes(word)))
      return this.inText({ text: `${key}:${text}`, line });
    return this.inClause({ text: [...words, value].join(" "), line });
  }

  /** A field is "fill left", be its value good or bad; or "2 redeals"; or a value that stands alone. */
  private inClause({ text, line }: Excerpt): Field[] {
    const words = wordsOf(text);
    if (!words.some((word) => this.ruleWords.includes(word))) {
      return this.games.some(({ id }) => words.includes(id)) ? [{ name: "game", text, line }] : [];
    }
    for (const [name, { names, values, alone }] of Object.entries(this.options)) {
      const value = anyOf(["\\d+", ...Object.entries(values).flat(2)]);
      const field = new RegExp(`^(?:${anyOf(names)} (.+)|(${value}) ${anyOf(names)}|(${anyOf(alone)}))$`);
      if (field.test(text)) return [{ name, text: text.replace(field, "$1$2$3"), line }];
    }
    return [{ name: null, text, line }];
  }

  /** Throws where the fields name another game. The first game's name is also the product's, so it yields to ours. */
  checkGame(fields: readonly Field[]): void {
    const words = fields.flatMap(({ name, text }) => (name === "game" ? wordsOf(text) : []));
    const isNamed = ({ id }: Shape) => words.includes(id);
    const others = this.games.slice(isNamed(this.shape) ? 1 : 0).filter(({ id }) => id !== this.shape.id);
    if (others.some(isNamed)) throw otherGame(others.find(isNamed)!, this.shape);
  }

  /** The value of each option that the fields give. Throws on one that is unclear, bad, or given two ways. */
  optionsOf(fields: readonly Field[]): NonNullable<Reading["rules"]> {
    const readers = this.shape.optionReaders as Record<string, (text: string) => string | number>;
    const found: Record<string, string | number> = {};
    for (const { name, text, line } of fields.filter(({ name }) => name !== "game")) {
      if (name === null) throw this.unclear({ text, line });
      const { values } = this.options[name];
      const usual = Object.keys(values).find((value) => values[value].includes(text));
      const value = readAt(line, usual ?? text, readers[name]);
      if ((found[name] ??= value) !== value) {
        const message = `The text gives ${name} both as ${found[name]} and as ${value}. Keep one.`;
        throw new LayoutError("ambiguous", message, { line, text, reason: "two-values" });
      }
    }
    return found;
  }

  private unclear(clause: Excerpt): LayoutError {
    const options = Object.entries(this.options);
    const example = options.map(([name, { values }]) => `${name} ${Object.keys(values)[0]}`).join(", ");
    const message = `${quote(clause.text)} may name a rule. Take it out, or write the rules as in "${example}".`;
    return new LayoutError("ambiguous", message, { ...clause, reason: "unclear-rule" });
  }
}
