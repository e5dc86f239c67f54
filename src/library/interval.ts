export type Interval = readonly [low: number, high: number];

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959964;
const MILLIONTHS = 1e6;

/** Wilson's bound, which unlike the usual ± stays honest for shares near 0 and 1. */
function wilson(hits: number, trials: number, z: number): number {
  const spread = Math.sqrt((hits * (trials - hits)) / trials + (z * z) / 4);
  return (hits + (z * z) / 2 + z * spread) / (trials + z * z);
}

/** A 95% interval for the winnable share. Its low end counts the unknown deals as lost, its high end as won. */
export function intervalOf(deals: number, winnable: number, unknown: number): Interval {
  const most = winnable + unknown;
  return [
    winnable === 0 ? 0 : Math.floor(wilson(winnable, deals, -Z) * MILLIONTHS) / MILLIONTHS,
    most === deals ? 1 : Math.ceil(wilson(most, deals, Z) * MILLIONTHS) / MILLIONTHS,
  ];
}
