export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** A list of deals is stored as each one's step from the one before, which is shorter than its number. */
export function dealsOfSteps(steps: readonly number[]): { deal: number }[] {
  let deal = 0;
  return steps.map((step) => ({ deal: (deal += step) }));
}
