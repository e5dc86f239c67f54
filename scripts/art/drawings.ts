import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import type { XastElement } from "svgo";
import { childrenOf, parse, serialize, subtree } from "./xml.ts";

const ART_FOLDER = fileURLToPath(new URL("../../art", import.meta.url));

/** The drawings in the art folder, each read once. They are named by path, as in "neapolitan/1B.svg". */
export class Drawings {
  readonly #roots = new Map<string, XastElement>();
  readonly #folder: string;
  readonly #onRead: (path: string) => void;

  constructor({ folder = ART_FOLDER, onRead }: { folder?: string; onRead?: (path: string) => void } = {}) {
    this.#folder = folder;
    this.#onRead = onRead ?? (() => {});
  }

  /** The contents of a drawing, with the parts that it takes from other files. */
  markup(file: string): string {
    const root = this.#open(file);
    const parts = this.#partsUsedBy(root, file).map(serialize).join("");
    return `<defs>${parts}</defs>${childrenOf(root).map(serialize).join("")}`;
  }

  #open(file: string): XastElement {
    let root = this.#roots.get(file);
    if (!root) {
      const path = join(this.#folder, file);
      if (!existsSync(path)) throw new Error(`Card art: ${path} is missing`);
      this.#onRead(path);
      root = parse(readFileSync(path, "utf8"), path);
      for (const element of subtree(root)) qualifyIds(element, file);
      this.#roots.set(file, root);
    }
    return root;
  }

  #partsUsedBy(root: XastElement, file: string): XastElement[] {
    const needed = new Set([root]);
    // A Set's iterator also visits what is added on the way, so parts of parts are followed.
    for (const user of needed) {
      for (const id of subtree(user).flatMap(references)) {
        const [home = file, name] = id.split(":");
        const part = subtree(this.#open(home)).find((element) => element.attributes.id === id);
        if (!part) throw new Error(`Card art: ${file} needs the part "${name}", which is not in ${home}`);
        needed.add(part);
      }
    }
    const nested = new Set([...needed].flatMap((element) => subtree(element).slice(1)));
    return [...needed].filter((element) => element !== root && !nested.has(element));
  }
}

/** Rewrites every id and reference as "file:id", so that parts of several files can share a document. */
function qualifyIds({ attributes }: XastElement, file: string): void {
  const qualify = (reference: string) => {
    const [path, id] = reference.split("#");
    return `${path ? posix.join(posix.dirname(file), path) : file}:${id}`;
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "id") attributes[name] = qualify(`#${value}`);
    else if (name === "href") attributes[name] = `#${qualify(value)}`;
    else attributes[name] = value.replace(/url\((.+?)\)/g, (_, target: string) => `url(#${qualify(target)})`);
  }
}

function references({ attributes }: XastElement): string[] {
  return Object.entries(attributes).flatMap(([name, value]) =>
    name === "href" ? [value.slice(1)] : (value.match(/(?<=url\(#)[^)]+/g) ?? []),
  );
}
