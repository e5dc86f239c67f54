import { type Signal, signal } from "@preact/signals";

// Painting dozens of detailed SVGs again at each move is too slow for an old phone. So at a phone's
// size, where a bitmap is small, each drawing is painted once.

/** In CSS pixels. The tableau's is just under the width at which a drawing drops its fine detail. */
const SIZES = { tableau: [43, 70], tray: [86, 140] };
export type ThumbnailSize = keyof typeof SIZES;

const thumbnails = new Map<string, Signal<string | null>>();

/** A browser keeps a picture ready only while something holds it. */
const held: HTMLImageElement[] = [];

let queue = Promise.resolve();

async function load(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

async function paint(drawing: string, size: ThumbnailSize): Promise<string> {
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
  const bitmap = await load(URL.createObjectURL(blob!));
  held.push(bitmap);
  return bitmap.src;
}

/** A bitmap of a drawing once it is painted, and until then the drawing itself. */
export function thumbnailOf(drawing: string, size: ThumbnailSize): string {
  const key = size + drawing;
  if (!thumbnails.has(key)) {
    const thumbnail = signal<string | null>(null);
    thumbnails.set(key, thumbnail);
    queue = queue
      .then(() => paint(drawing, size))
      .then(
        (url) => void (thumbnail.value = url),
        () => {},
      );
  }
  return thumbnails.get(key)!.value ?? drawing;
}
