import { batch } from "@preact/signals";
import type { Order, ThumbnailSize } from "./thumbnails.ts";

/** In CSS pixels. The small one is just under the width at which a drawing drops its fine detail. */
const SIZES = { small: [43, 70], large: [86, 140] };

/** Chromium keeps every SVG picture that it has seen for minutes, and each slows every tap. So drawings share one. */
const MOST_ON_A_SHEET = 10;

async function load(blob: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await image.decode();
  return image;
}

function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true })!;
}

/** One below the other, so that the sheet is as wide as a drawing, whose styles ask for that width. */
async function paintSheet(sources: readonly string[], size: ThumbnailSize): Promise<HTMLCanvasElement> {
  const [width, height] = SIZES[size];
  const length = height * sources.length;
  const drawings = sources.map((source, i) => {
    const withOwnIds = source.replace(/ id="|href="#|url\(#/g, `$&n${i}-`);
    return `<svg y="${i * height}" width="${width}" height="${height}">${withOwnIds}</svg>`;
  });
  // Firefox 91 paints nothing of an SVG that has no width and height.
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${length}" viewBox="0 0 ${width} ${length}">${drawings.join("")}</svg>`;
  const scale = Math.max(2, Math.ceil(devicePixelRatio));
  const context = contextOf(width * scale, length * scale);
  context.scale(scale, scale);
  const sheet = await load(new Blob([svg], { type: "image/svg+xml" }));
  context.drawImage(sheet, 0, 0, width, length);
  URL.revokeObjectURL(sheet.src);
  // Against fingerprinting, some browsers hand back noise. A drawing's top edge is all paper.
  if (context.getImageData(0, 0, 20, 1).data.some((channel) => channel < 200))
    throw new Error("Unreadable canvas");
  return context.canvas;
}

async function cutOut(sheet: HTMLCanvasElement, top: number, height: number, isLying: boolean) {
  const context = isLying ? contextOf(height, sheet.width) : contextOf(sheet.width, height);
  if (isLying) context.transform(0, -1, 1, 0, 0, sheet.width);
  context.drawImage(sheet, 0, -top);
  return load((await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve)))!);
}

type SourceOf = (drawing: string) => Promise<string>;

async function paint(orders: readonly Order[], sourceOf: SourceOf): Promise<HTMLImageElement[]> {
  const sources = await Promise.all(orders.map(({ drawing }) => sourceOf(drawing)));
  const sheet = await paintSheet(sources, orders[0].size);
  const height = sheet.height / orders.length;
  return Promise.all(orders.map(({ isLying }, i) => cutOut(sheet, i * height, height, isLying)));
}

/** Empties the list, which may grow meanwhile. */
export async function paintAll(waiting: Order[], sourceOf: SourceOf): Promise<void> {
  while (waiting.length > 0) {
    const orders = waiting.filter(({ size }) => size === waiting[0].size).slice(0, MOST_ON_A_SHEET);
    const bitmaps = await paint(orders, sourceOf).catch(() => null);
    for (const order of orders) waiting.splice(waiting.indexOf(order), 1);
    batch(() => orders.forEach(({ bitmap }, i) => (bitmap.value = bitmaps?.[i] ?? false)));
  }
}
