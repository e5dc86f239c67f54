// Each deal as its step from the one before × 24 + its order of aces. Players count on these: they may never change.
// prettier-ignore
export default [720000125,80,383,74,52,130,34,35,61,188,146,27,78,81,84];
