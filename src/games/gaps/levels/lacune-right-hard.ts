// Each deal as its step from the one before × 24 + its order of aces. Players count on these: they may never change.
// prettier-ignore
export default [720000350,89,67,195,28,354,469,38,465,159,516,37,314,27,103];
