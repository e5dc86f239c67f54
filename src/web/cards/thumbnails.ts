import { type Signal, signal } from "@preact/signals";

// Painting dozens of detailed SVGs again at each move is too slow for an old phone. So at a phone's
// size, where a bitmap is small, each drawing is painted once.

/** In CSS pixels. The small one is just under the width at which a drawing drops its fine detail. */
const SIZES = { small: [43, 70], large: [86, 140] };
export type ThumbnailSize = keyof typeof SIZES;

export const thumbnailFor = (width: number): ThumbnailSize | undefined =>
  width < 44 ? "small" : width < 72 ? "large" : undefined;

async function load(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

async function paint(drawing: string, size: ThumbnailSize): Promise<HTMLImageElement> {
  const [width, height] = SIZES[size];
  const scale = Math.max(2, Math.ceil(devicePixelRatio));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * scale,
    height: height * scale,
  });
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.scale(scale, scale);
  context.drawImage(await load(drawing), 0, 0, width, height);
  // Against fingerprinting, some browsers hand back noise. The drawing's top edge is all paper.
  if (context.getImageData(0, 0, 20, 1).data.some((channel) => channel < 200))
    throw new Error("Unreadable canvas");
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return load(URL.createObjectURL(blob!));
}

export function createThumbnails() {
  /** A browser keeps a picture ready only while something holds it, so these are the pictures themselves. */
  const thumbnails = new Map<string, Signal<HTMLImageElement | null>>();
  let queue = Promise.resolve();

  function request(drawing: string, size: ThumbnailSize): Signal<HTMLImageElement | null> {
    const key = size + drawing;
    if (!thumbnails.has(key)) {
      const thumbnail = signal<HTMLImageElement | null>(null);
      thumbnails.set(key, thumbnail);
      queue = queue
        .then(() => paint(drawing, size))
        .then(
          (bitmap) => void (thumbnail.value = bitmap),
          () => {},
        );
    }
    return thumbnails.get(key)!;
  }

  return {
    /** The address of a drawing's bitmap, or undefined until it is painted. */
    thumbnailOf: (drawing: string, size: ThumbnailSize): string | undefined =>
      request(drawing, size).value?.src,
    paintAhead(drawings: readonly string[], size: ThumbnailSize): void {
      for (const drawing of drawings) {
        request(drawing, "large");
        request(drawing, size);
      }
    },
  };
}
