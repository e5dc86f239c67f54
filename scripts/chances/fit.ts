export interface Sample {
  readonly features: readonly number[];
  /** From 0 to 1: a game lost or won, or the chance that it was left with. */
  readonly result: number;
}

const STEPS = 30;
/** Pulls each weight towards zero, which keeps it finite where nearly every game is won. */
const RIDGE = 0.02;

/** Solves linear equations by elimination. Each row ends with its right-hand side. The matrix is positive definite. */
function solveLinear(rows: number[][]): number[] {
  rows.forEach((pivot, column) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[column] / pivot[column];
      pivot.forEach((value, index) => (row[index] -= factor * value));
    }
  });
  return rows.map((row, column) => row[rows.length] / row[column]);
}

/** Logistic regression, by Newton's method. */
export function fit(samples: readonly Sample[]): number[] {
  let weights = samples[0].features.map(() => 0);
  const size = weights.length;
  for (let step = 0; step < STEPS; step++) {
    const rows = weights.map((weight, i) => [
      ...weights.map((_, j) => (i === j ? RIDGE : 0)),
      -RIDGE * weight,
    ]);
    for (const { features, result } of samples) {
      const chance = 1 / (1 + Math.exp(-features.reduce((sum, each, i) => sum + each * weights[i], 0)));
      for (let i = 0; i < size; i++) {
        for (let j = 0; j < size; j++) rows[i][j] += chance * (1 - chance) * features[i] * features[j];
        rows[i][size] += (result - chance) * features[i];
      }
    }
    weights = solveLinear(rows).map((change, i) => weights[i] + change);
  }
  return weights;
}
