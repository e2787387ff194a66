import type { Box } from '../util/geometry';

interface Size {
  width: number;
  height: number;
}

export interface Obstacle {
  box: Box;
  /** The cost of covering it, where a plain control is 1. */
  weight: number;
}

const MARGIN = 6;
const CLEARANCE = 14;
const GRID = 28;
/** Covering one whole control is as bad as standing this share of the window away from the target. */
const COVER_COST = 0.9;
const TARGET_COVER_COST = 50;

export function union(boxes: Box[]): Box | null {
  if (boxes.length === 0) return null;
  return {
    left: Math.min(...boxes.map(({ left }) => left)),
    top: Math.min(...boxes.map(({ top }) => top)),
    right: Math.max(...boxes.map(({ right }) => right)),
    bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
  };
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/** The share of `box` that lies under `cover`. */
function covered(box: Box, cover: Box): number {
  const width = Math.min(box.right, cover.right) - Math.max(box.left, cover.left);
  const height = Math.min(box.bottom, cover.bottom) - Math.max(box.top, cover.top);
  if (width <= 0 || height <= 0) return 0;
  return (width * height) / ((box.right - box.left) * (box.bottom - box.top));
}

/** The point of `box` that is nearest to the middle of `other`. */
export function pointFacing(box: Box, other: Box): { x: number; y: number } {
  return {
    x: Math.min(Math.max((other.left + other.right) / 2, box.left), box.right),
    y: Math.min(Math.max((other.top + other.bottom) / 2, box.top), box.bottom),
  };
}

function gap(box: Box, target: Box): number {
  const [from, to] = [pointFacing(box, target), pointFacing(target, box)];
  return Math.hypot(from.x - to.x, from.y - to.y);
}

/**
 * Where a note of this size hides least of what matters, and is as near as that allows to its
 * target, or else to the middle of the window's top edge.
 */
export function placeFor(note: Size, window: Size, target: Box | null, obstacles: Obstacle[]): Box {
  const centred = (window.width - note.width) / 2;
  const diagonal = Math.hypot(window.width, window.height);

  function cost(box: Box): number {
    const hidden = obstacles.reduce(
      (sum, obstacle) => sum + obstacle.weight * Math.sqrt(covered(obstacle.box, box)),
      0,
    );
    const overTarget = target ? covered(grown(target, CLEARANCE), box) : 0;
    const distance = target ? gap(box, target) : Math.hypot(box.left - centred, box.top);
    return hidden * COVER_COST + overTarget * TARGET_COVER_COST + distance / diagonal;
  }

  function at(column: number, row: number): Box {
    const left = MARGIN + ((window.width - note.width - 2 * MARGIN) * column) / GRID;
    const top = MARGIN + ((window.height - note.height - 2 * MARGIN) * row) / GRID;
    return { left, top, right: left + note.width, bottom: top + note.height };
  }

  const lines = Array.from({ length: GRID + 1 }, (_, line) => line);
  return lines
    .flatMap((row) => lines.map((column) => at(column, row)))
    .map((box) => ({ box, cost: cost(box) }))
    .reduce((best, next) => (next.cost < best.cost ? next : best)).box;
}
