// Each deal as its step from the one before × 24 + its order of aces. Players count on these: they may never change.
// prettier-ignore
export default [2160000836,2033,274,343,70,175,742,350,362,76,1666,532,1153,529,929];
