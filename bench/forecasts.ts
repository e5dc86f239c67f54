import { percent } from "./percent.ts";

/** The chance that was given at a redeal, and how the game ended. */
export interface Forecast {
  readonly chance: number;
  readonly isWon: boolean;
}

/** The estimates that are checked. */
export const CHANCES = [0.3, 0.6, 0.9];

export const isAbout = (chance: number, about: number): boolean => Math.abs(chance - about) <= 0.05;

/** Prints what was said beside what came true. */
export function compare(forecasts: readonly Forecast[]): void {
  for (const about of CHANCES) {
    const near = forecasts.filter(({ chance }) => isAbout(chance, about));
    if (near.length === 0) continue;
    const said = near.reduce((sum, { chance }) => sum + chance, 0);
    const won = near.filter(({ isWon }) => isWon).length;
    console.log(
      `  ${near.length} redeals said ${percent(said, near.length)}, and won ${percent(won, near.length)}`,
    );
  }
}
