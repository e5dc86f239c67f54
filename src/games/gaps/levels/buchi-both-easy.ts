// Each deal as its step from the one before × 24 + its order of aces. Players count on these: they may never change.
// prettier-ignore
export default [1680000023,112,28,48,74,44,28,29,132,120,67,38,61,26,180];
