import { type Signal, signal } from "@preact/signals";
import { cardsOf, type Deck } from "../../cards/card.ts";
import { drawingOf } from "./art.ts";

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

function request(drawing: string, size: ThumbnailSize): Signal<string | null> {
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
  return thumbnails.get(key)!;
}

/** The address of a drawing's bitmap, or null until it is painted. */
export const thumbnailOf = (drawing: string, size: ThumbnailSize): string | null =>
  request(drawing, size).value;

/** Face-down cards are made ready too, so that turning one does not wait for its drawing. */
export function paintAhead(deck: Deck): void {
  for (const drawing of cardsOf(deck).flatMap((card) => drawingOf(deck, card, false) ?? [])) {
    request(drawing, "tray");
    request(drawing, "tableau");
  }
}
