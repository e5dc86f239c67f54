// Each deal as its step from the one before. Players count on these: they may never change.
// prettier-ignore
export default [500052765,58710,33087,27365,61163,86044,81353,54730];
