// Each deal as its step from the one before × 24 + its order of aces. Players count on these: they may never change.
// prettier-ignore
export default [960035482,212935,266913,9187,107092,142814,971069,165162,56097,50247,196216,13984,248165,22786,268378];
