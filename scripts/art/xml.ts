import { optimize, type XastElement } from "svgo";

/** The root element of an SVG document. `path` names the document in a syntax error. */
export function parse(text: string, path: string): XastElement {
  let root: XastElement | undefined;
  optimize(text, {
    path,
    plugins: [{ name: "takeRoot", fn: () => ({ element: { enter: (node) => void (root ??= node) } }) }],
  });
  if (root?.name !== "svg") throw new Error(`${path} is not an SVG document`);
  return root;
}

export function childrenOf(element: XastElement): XastElement[] {
  return element.children.filter((child) => child.type === "element");
}

/** An element and all the elements inside it, in document order. */
export function subtree(element: XastElement): XastElement[] {
  return [element, ...childrenOf(element).flatMap(subtree)];
}

/** The markup of an element. Card art has no text, so only elements are kept. */
export function serialize(element: XastElement): string {
  const attributes = Object.entries(element.attributes)
    .map(([name, value]) => ` ${name}="${value.replace(/[&<"]/g, (char) => `&#${char.charCodeAt(0)};`)}"`)
    .join("");
  return `<${element.name}${attributes}>${childrenOf(element).map(serialize).join("")}</${element.name}>`;
}
