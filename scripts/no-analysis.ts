/** Stands in for each game's `analysis.ts` in the page: see vite.config.ts. */
export default {};
