declare module "virtual:deck/*" {
  /** A whole SVG document for each card. */
  const faces: Record<string, string>;
  export default faces;
}

declare module "virtual:card/*" {
  /** One drawing, as a data address. */
  const address: string;
  export default address;
}
