export type Direction = 'up' | 'down' | 'left' | 'right';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A step sideways counts for this many steps ahead, so that a row or a column is followed. */
const SIDEWAYS_COST = 2.5;
/** Decides between boxes that are all in line: the one nearest the middle wins. */
const OFF_CENTRE_COST = 0.05;

/** A box as seen when facing `direction`: from its near to its far edge, and from side to side. */
function facing({ left, top, right, bottom }: Box, direction: Direction): number[] {
  return {
    right: [left, right, top, bottom],
    left: [-right, -left, top, bottom],
    down: [top, bottom, left, right],
    up: [-bottom, -top, left, right],
  }[direction];
}

function distance(from: Box, to: Box, direction: Direction): number {
  const [back = 0, front = 0, low = 0, high = 0] = facing(from, direction);
  const [near = 0, far = 0, toLow = 0, toHigh = 0] = facing(to, direction);
  const isAhead = near > (back + front) / 2 && far > front;
  if (!isAhead) return Infinity;
  const sideways = Math.max(0, toLow - high, low - toHigh);
  const offCentre = Math.abs(toLow + toHigh - low - high) / 2;
  return Math.max(0, near - front) + sideways * SIDEWAYS_COST + offCentre * OFF_CENTRE_COST;
}

/** The position in `boxes` of the one that a step from `from` leads to, or −1. */
export function nearestTowards(from: Box, boxes: Box[], direction: Direction): number {
  const distances = boxes.map((box) => distance(from, box, direction));
  const least = Math.min(...distances);
  return least < Infinity ? distances.indexOf(least) : -1;
}
