declare module "virtual:deck/*" {
  /** A whole SVG document for each card. */
  const faces: Record<string, string>;
  export default faces;
}
