// Each deal as its step from the one before × 24 + its order of aces. Players count on these: they may never change.
// prettier-ignore
export default [2160000025,160,154,176,51,114,243,83,864,146,385,197,349,208,196];
