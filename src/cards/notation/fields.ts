import { quote } from "../error.ts";
import { arrangementsOf } from "../suits.ts";
import { LayoutError, readAt } from "./error.ts";
import type { Entry, Excerpt, OptionWords, Reading, Shape } from "./shape.ts";
import { anyOf } from "./spellings.ts";

/** What a text says of its deal, beside the cards: its `game`, its `suits`, or another option. */
export interface Field extends Excerpt {
  readonly name: string;
}

/** Words after an option's name are its value, good or bad, unless there are more than this: then they are prose. */
const MOST_VALUE_WORDS = 4;

/** Finds and reads the fields of a text that is meant for `shape`, and may name any of `games`. */
export class FieldReader {
  private readonly shape: Shape;
  private readonly games: readonly Shape[];
  private readonly options: (OptionWords & { name: string; key: RegExp; phrase: RegExp; alone: RegExp })[];

  constructor(shape: Shape, games: readonly Shape[]) {
    [this.shape, this.games] = [shape, games];
    const orders = arrangementsOf(shape.deck).map((order) => [order.toLowerCase(), []]);
    const suits = { names: ["suits", "semi"], values: Object.fromEntries(orders) };
    const all = Object.assign({ suits }, ...[...games, shape].map(({ optionWords }) => optionWords));
    this.options = Object.entries<OptionWords>(all).map(([name, words]) => {
      const names = anyOf(words.names);
      const value = anyOf([
        ...Object.entries(words.values).flat(2),
        ...("0" in words.values ? ["\\d+"] : []),
      ]);
      return {
        ...words,
        name,
        key: new RegExp(`^${names}s?\\b`),
        // "fill left", "2 redeals" or "fill: something else".
        phrase: new RegExp(` (?:(${value}) )?${names}(?= )(?: :)?(?: (${value})(?= ))?(?=([^,:]*))`, "g"),
        alone: new RegExp(`[,:] +(${value}) +(?=[,:])`, "g"),
      };
    });
  }

  /** The fields among the keys of JSON, the columns of CSV or the parameters of a link. */
  inEntry({ pairs, line }: Entry): Field[] {
    return pairs.flatMap(([key, value]) => {
      const words = key.replace(/([a-z])([A-Z])|_/g, "$1 $2").toLowerCase();
      const option = this.options.find(({ key }) => key.test(words.trim()));
      const name = /^\s*(?:game|gioco)\s*$/.test(words) ? "game" : option?.name;
      return name && value.trim() ? { name, text: value.trim(), line } : [];
    });
  }

  /** The fields in a title, a label or a comment: "Buchi, fill left", "Regola: a sinistra". */
  inProse({ text, line }: Excerpt): Field[] {
    const fields: Field[] = [];
    const add = (name: string, text: string) => fields.push({ name, text: text.trim(), line });
    let rest = clausesOf(text);
    for (const { name, phrase } of this.options) {
      rest = rest.replace(phrase, (_, before?: string, after?: string, unknown = "") => {
        const isValue =
          name in this.shape.optionReaders && unknown.trim().split(" ").length <= MOST_VALUE_WORDS;
        const value = after ?? before ?? (isValue && unknown.trim());
        if (value) add(name, value);
        return " ,";
      });
    }
    const own = this.options.filter(({ name }) => name in this.shape.optionReaders);
    const named = fields.map(({ name }) => name);
    rest = rest.replace(/\p{L}+/gu, (word) => {
      const option = word !== this.shape.id && own.find(({ properNames }) => properNames?.includes(word));
      if (!option && !this.games.some(({ id }) => id === word)) return word;
      // The Montana of "Montana, fill addiction" is not the rule.
      if (!option || !named.includes(option.name)) add(option ? option.name : "game", word);
      return ",";
    });
    for (const { name, alone } of own.filter(({ standsAlone }) => standsAlone)) {
      for (const [, value] of rest.matchAll(alone)) add(name, value);
    }
    return fields;
  }

  /** Throws where the fields name another game. The first game's name is also the product's, so it yields to any other. */
  checkGame(fields: readonly Field[]): void {
    const named = this.games.filter(({ id }) =>
      fields.some(({ name, text }) => name === "game" && text.toLowerCase() === id),
    );
    const meant = named.filter((game) => named.length === 1 || game !== this.games[0]);
    if (meant.length === 0 || meant.some(({ id }) => id === this.shape.id)) return;
    const [{ id, name }] = meant;
    const message = `The text is a deal of ${name}, not of ${this.shape.name}. Choose ${name}, or take its name out.`;
    throw new LayoutError("ambiguous", message, { reason: "other-game", game: id, text: name });
  }

  /** The value of each option that the fields name. Throws on one that is bad, foreign to the game, or given two ways. */
  optionsOf(fields: readonly Field[]): NonNullable<Reading["rules"]> {
    const readers: Partial<Record<string, (text: string) => string | number>> = this.shape.optionReaders;
    const found: Record<string, string | number> = {};
    for (const { name, text, line } of fields.filter(({ name }) => name !== "game")) {
      const read = readers[name];
      if (!read) {
        const message = `${this.shape.name} has no ${name}: take ${quote(text)} out.`;
        throw new LayoutError("unreadable", message, { line, text, reason: "bad-option" });
      }
      const { values } = this.options.find((option) => option.name === name)!;
      const usual = Object.keys(values).find((value) => values[value].includes(text.toLowerCase()));
      const value = readAt(line, usual ?? text, read);
      if ((found[name] ??= value) !== value) {
        const message = `The text gives ${name} both as ${found[name]} and as ${value}. Keep one.`;
        throw new LayoutError("ambiguous", message, { line, text, reason: "two-values" });
      }
    }
    return found;
  }
}

/** Lower-case words between spaces, with "," or ":" around each clause. Two cells alone are a name and its value. */
function clausesOf(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\d]+|[^\p{L}\d]+/gu) ?? [];
  const mark = (between: string) => (/[:=]/.test(between) ? ":" : /[^ "'“”‘’«»*_]/.test(between) ? "," : "");
  const clauses = words.map((word) => (/[\p{L}\d]/u.test(word) ? word : mark(word))).filter(Boolean);
  const inner = clauses.join(" ").replace(/^[,:] | [,:]$/g, "");
  return `, ${inner.replace(/^([^,:]+),([^,:]+)$/, "$1:$2")} ,`;
}
