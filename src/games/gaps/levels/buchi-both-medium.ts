// Each deal as its step from the one before × 24 + its order of aces. Players count on these: they may never change.
// prettier-ignore
export default [1920000013,38,38,38,33,91,46,42,55,63,27,36,46,27,34];
