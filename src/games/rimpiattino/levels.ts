import type { Level } from "../../engine/level.ts";

const LISTS: Readonly<Record<Level, () => Promise<{ default: readonly number[] }>>> = {
  easy: () => import("./levels/easy.ts"),
  medium: () => import("./levels/medium.ts"),
  hard: () => import("./levels/hard.ts"),
};

/** Loads one list. Each deal is a Rimpiattino deal with exactly one winning arrangement. */
export async function enigmaDeals(level: Level): Promise<readonly { readonly deal: number }[]> {
  const { default: steps } = await LISTS[level]();
  let deal = 0;
  return steps.map((step) => ({ deal: (deal += step) }));
}
