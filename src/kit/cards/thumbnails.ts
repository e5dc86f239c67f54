import { type Signal, signal } from "@preact/signals";

// Painting dozens of detailed SVGs again at each move is too slow for an old phone. So at a phone's
// size, where a bitmap is small, each drawing is painted once.

export type ThumbnailSize = "small" | "large";

export const thumbnailFor = (width: number): ThumbnailSize | undefined =>
  width < 44 ? "small" : width < 72 ? "large" : undefined;

export interface Thumbnail {
  readonly size: ThumbnailSize;
  /** Painted on its side: a picture that the page has to turn slows every tap. */
  readonly isLying: boolean;
}

export interface Order extends Thumbnail {
  readonly drawing: string;
  /**
   * Null until it is painted, and false if it cannot be. A browser keeps a picture ready only while something
   * holds it, so this is the picture itself.
   */
  readonly bitmap: Signal<HTMLImageElement | null | false>;
}

/** `sourceOf` gives the SVG document at an address. */
export function createThumbnails(sourceOf: (drawing: string) => Promise<string>) {
  const orders = new Map<string, Order>();
  const waiting: Order[] = [];

  function paintWaiting(): void {
    import("./painter.ts").then(
      ({ paintAll }) => paintAll(waiting, sourceOf),
      () => waiting.splice(0).forEach(({ bitmap }) => (bitmap.value = false)),
    );
  }

  /** The address of a drawing's bitmap. Null until it is painted, and false if it cannot be. */
  return function thumbnailOf(drawing: string, { size, isLying }: Thumbnail): string | null | false {
    const key = size + isLying + drawing;
    if (!orders.has(key)) {
      const order: Order = { drawing, size, isLying, bitmap: signal(null) };
      orders.set(key, order);
      if (waiting.push(order) === 1) setTimeout(paintWaiting);
    }
    const { value } = orders.get(key)!.bitmap;
    return value && value.src;
  };
}
