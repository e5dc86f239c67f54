// How often the gap games are won. The page and the docs quote these, and docs/solver.md gives each one's command.

/** With no redeal, of deals 1 to `deals`. The 95% interval counts an undecided deal as lost, and then as won. */
export const PERFECT_PLAY = [
  { name: "Lacune", deals: 3000, interval: [0.654, 0.687] },
  { name: "Buchi", deals: 2000, interval: [0.657, 0.698] },
  { name: "Montana", deals: 2000, interval: [0.851, 0.908] },
  { name: "Addiction", deals: 5000, interval: [0.606, 0.633] },
] as const;

/** The games that following every hint wins, of deals 1 to `deals`. `npm run bench -- advice` plays them again. */
export const ADVICE_PLAY = [
  { name: "Lacune", game: "lacune", rules: { fill: "right", redeals: 2 }, deals: 2000, won: 1897 },
  { name: "Buchi", game: "buchi", rules: { fill: "right", redeals: 2 }, deals: 2000, won: 1932 },
  {
    name: "Lacune",
    game: "lacune",
    rules: { fill: "left", suits: "CDHS", redeals: 2 },
    deals: 2000,
    won: 1676,
  },
  {
    name: "Buchi",
    game: "buchi",
    rules: { fill: "left", suits: "BCDS", redeals: 2 },
    deals: 2000,
    won: 1759,
  },
  { name: "Montana", game: "montana", rules: { fill: "montana", redeals: 2 }, deals: 2000, won: 1990 },
  { name: "Addiction", game: "montana", rules: { fill: "addiction", redeals: 3 }, deals: 2000, won: 1986 },
] as const;

/** The last rounds of Lacune that the hints win, of `deals` redeals from each shape. The same bench plays them. */
export const SHAPE_PLAY = [
  { shape: [3, 3, 3, 3], deals: 2000, won: 681 },
  { shape: [6, 6, 6, 6], deals: 2000, won: 862 },
  { shape: [0, 0, 12, 12], deals: 2000, won: 90 },
  { shape: [9, 9, 9, 9], deals: 2000, won: 1490 },
  { shape: [0, 12, 12, 12], deals: 2000, won: 48 },
] as const;

/** The wins in 100 from the last two shapes. Each row's suit is then decided, so they hold for Addiction too. */
export const [FOUR_NINES, THREE_ROWS] = SHAPE_PLAY.slice(-2).map(({ won, deals }) =>
  Math.round((100 * won) / deals),
);

/** The model player's wins, from `rimpiattino odds GAME --sight SIGHT --redeals REDEALS --deals DEALS`. */
export const MODEL_PLAY = {
  sight: 3,
  deals: 6000,
  wins: [
    { redeals: 0, lacune: 7, buchi: 72 },
    { redeals: 2, lacune: 617, buchi: 2117 },
  ],
} as const;

/** With half the width of its 95% interval. */
export function shareOf({ won, deals }: { won: number; deals: number }): { share: number; margin: number } {
  const share = won / deals;
  return { share, margin: 1.96 * Math.sqrt((share * (1 - share)) / deals) };
}

/** For 52 cards and no redeal, in per cent and to the digits that their authors give. `left` has its suits fixed. */
export const PUBLISHED = [
  {
    authors: ["Blake", "Gent"],
    source: "JAIR 85, 2026",
    left: { percent: 24.902, margin: 0.028 },
    montana: { percent: 85.8, margin: 3.7 },
  },
  {
    authors: ["Helmstetter", "Cazenave"],
    source: "Searching with analysis of dependencies in a solitaire card game",
    left: { percent: 24.8, margin: null },
    montana: { percent: 89.3, margin: 9.1 },
  },
] as const;
