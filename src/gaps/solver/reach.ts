import { type Board } from "./board.ts";

const LOW = Int32Array.from({ length: 64 }, (_, card) => (card > 0 && card < 32 ? 1 << card : 0));
const HIGH = Int32Array.from({ length: 64 }, (_, card) => (card >= 32 ? 1 << (card - 32) : 0));
const arrivedLow = new Int32Array(64);
const arrivedHigh = new Int32Array(64);
const isOpen = new Uint8Array(64);
const barred = new Uint8Array(64);
const queue = new Uint8Array(128);
const acesOf = (suits: number) => ((suits & 1) << 1) | ((suits & 2) << 16);

export function mayBeWon(board: Board, asleep: number): boolean {
  const { cardAt, placeOf, gaps, ranks, freeSuits } = board;
  const movable = ((2 << ranks) - 4) * 0x10001;
  let queued = 0;
  let movedLow = 0,
    movedHigh = 0,
    sleepLow = 0,
    sleepHigh = 0;
  for (let gap = 0; gap < 4; gap++) {
    const place = gaps[gap];
    queue[queued++] = place;
    const suits = (asleep >> (4 * gap)) & 15;
    barred[place] = suits;
    if (suits !== 0) {
      const left = cardAt[place - 1];
      sleepLow |= (left ? LOW[left] : acesOf(suits)) << 1;
      sleepHigh |= (left ? HIGH[left] : acesOf(suits >> 2)) << 1;
    }
  }
  for (let next = 0; next < queued; next++) {
    let place = queue[next];
    isOpen[place] = 1;
    const left = cardAt[place - 1];
    let low = arrivedLow[place - 1];
    let high = arrivedHigh[place - 1];
    if (left === 0) {
      if ((place & 15) === 1) {
        low = acesOf(freeSuits & ~barred[place]);
        high = acesOf((freeSuits & ~barred[place]) >> 2);
      }
    } else if (barred[place] === 0) {
      low |= LOW[left];
      high |= HIGH[left];
      if (((sleepLow & LOW[left]) | (sleepHigh & HIGH[left])) !== 0 && (left & 15) < ranks) {
        sleepLow &= ~LOW[left];
        sleepHigh &= ~HIGH[left];
        for (let gap = 0; gap < 4; gap++) {
          const at = gaps[gap];
          if (((barred[at] >> (left >> 4)) & 1) !== 0 && (cardAt[at - 1] || (left & 48) + 1) === left - 1) {
            barred[at] ^= 1 << (left >> 4);
            queue[queued++] = at;
          }
        }
      }
    }
    do {
      low = (low << 1) & movable & ~arrivedLow[place];
      high = (high << 1) & movable & ~arrivedHigh[place];
      if ((low | high) === 0) break;
      arrivedLow[place] |= low;
      arrivedHigh[place] |= high;
      for (let cards = low & ~movedLow; cards !== 0; cards &= cards - 1)
        queue[queued++] = placeOf[31 - Math.clz32(cards & -cards)];
      for (let cards = high & ~movedHigh; cards !== 0; cards &= cards - 1)
        queue[queued++] = placeOf[63 - Math.clz32(cards & -cards)];
      movedLow |= low;
      movedHigh |= high;
    } while (isOpen[++place] !== 0);
  }
  let alive = true;
  for (let head = 0; head < 64 && alive; head += 16) {
    const ace = cardAt[head];
    let low = ace ? LOW[ace] : acesOf(freeSuits);
    let high = ace ? HIGH[ace] : acesOf(freeSuits >> 2);
    for (let place = head + 1; place < head + ranks && alive; place++) {
      low = (low << 1) & (arrivedLow[place] | LOW[cardAt[place]]);
      high = (high << 1) & (arrivedHigh[place] | HIGH[cardAt[place]]);
      alive = (low | high) !== 0;
    }
  }
  for (let i = 0; i < queued; i++) {
    const place = queue[i];
    arrivedLow[place] = arrivedHigh[place] = isOpen[place] = barred[place] = 0;
  }
  return alive;
}
