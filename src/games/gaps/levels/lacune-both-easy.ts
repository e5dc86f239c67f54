// Each deal as its step from the one before × 24 + its order of aces. Players count on these: they may never change.
// prettier-ignore
export default [1680555335,1238167,304026,285796,496905,101679,994,395207,69538,59946,4731,15688,226463,315964,109160,46796,573967,172643,155509,63464,190491,963067,84723,244965,129653];
