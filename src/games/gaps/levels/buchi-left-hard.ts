// Each deal as its step from the one before × 24 + its order of aces. Players count on these: they may never change.
// prettier-ignore
export default [1440000025,226,35,161,218,152,83,86,39,244,26,27,128,109,87];
