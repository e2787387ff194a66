import type { MapView } from '../../generated/protocol';

/** In percent of the map's width and height. */
export interface Point {
  x: number;
  y: number;
}

/** Where each node lies. A boss's floor is given more room than the others. */
export function layOut({ nodes, floors, lanes }: MapView, upright: boolean): Point[] {
  const bossFloors = nodes.filter(({ boss }) => boss).map(({ floor }) => floor);
  const room = (floor: number): number =>
    bossFloors.reduce((sum, boss) => sum + 0.4 * (1 + Math.sign(floor - boss)), floor);
  const length = room(floors) + 0.7;
  return nodes.map(({ floor, lane, boss }, index) => {
    const wander = boss ? 0 : Math.sin(index * 12.9 + floor);
    const along = (100 * (room(floor) - 0.35 + (upright ? 0 : wander * 0.09))) / length;
    const across = boss ? 50 : (100 * (lane + 0.5 + wander * (upright ? 0.07 : 0.15))) / lanes;
    return upright ? { x: across, y: 100 - along } : { x: along, y: across };
  });
}

const FINGER_PX = 44;
/** How far past its even share an open node may reach, at a closed neighbour's cost. */
const OPEN_SHARE = 1.25;

/**
 * The side in pixels of the square in which each node takes a touch: a finger's width, or as much as
 * overlaps no other. The `open` nodes are served first.
 */
export function touchSizes(
  points: Point[],
  open: number[],
  width: number,
  height: number,
): number[] {
  const apart = (one: Point, other: Point): number =>
    Math.max(Math.abs(one.x - other.x) * width, Math.abs(one.y - other.y) * height) / 100;

  function sizeOf(point: Point, node: number): number {
    const limits = points.map((other, neighbour) => {
      const distance = apart(point, other);
      if (neighbour === node) return FINGER_PX;
      if (open.includes(node) === open.includes(neighbour)) return distance;
      const claimed = Math.min(FINGER_PX, distance * OPEN_SHARE);
      return open.includes(node) ? claimed : 2 * distance - claimed;
    });
    return Math.min(...limits);
  }

  return points.map(sizeOf);
}

/** A road between two points as path data in pixels, bowed a little as a pen would draw it. */
export function road(from: Point, to: Point, width: number, height: number): string {
  const [x, y] = [(from.x * width) / 100, (from.y * height) / 100];
  const [across, down] = [((to.x - from.x) * width) / 100, ((to.y - from.y) * height) / 100];
  const bow = Math.sin(from.x * 3.1 + to.y * 1.7) * 0.16;
  return `M${x} ${y}q${across / 2 - down * bow} ${down / 2 + across * bow} ${across} ${down}`;
}
