// Each deal as its step from the one before. Players count on these: they may never change.
// prettier-ignore
export default [300001311,421,733,1019,136,969,1359,52];
