// Each deal as its step from the one before × 24 + its order of aces. Players count on these: they may never change.
// prettier-ignore
export default [1440000126,230,64,91,44,121,351,140,121,76,29,30,31,182,715];
