// Each deal as its step from the one before × 24 + its order of aces. Players count on these: they may never change.
// prettier-ignore
export default [1920000002,35,60,42,31,43,39,31,41,42,47,70,24,37,45];
