// The build makes these from the list in scripts/art/artworks.ts.

declare module "virtual:artworks" {
  /** One way to draw a deck. The deck says which cards there are; the artwork, how they look. */
  export interface Artwork {
    readonly id: string;
    readonly deck: string;
    /** By language. */
    readonly names: Readonly<Record<string, string>>;
    /** The address of its back. */
    readonly back: string;
    /** A whole SVG document for each card. */
    faces(): Promise<{ default: Record<string, string> }>;
  }

  /** A deck's first artwork is its usual one. */
  const artworks: readonly Artwork[];
  export default artworks;
}

declare module "virtual:artwork-samples" {
  /** A few cards of each artwork, as data addresses, so that looking at a deck does not load it. */
  const samples: Readonly<Record<string, readonly string[]>>;
  export default samples;
}
