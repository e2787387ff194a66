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
    const across = boss ? 50 : (100 * (lane + 0.5 + wander * 0.15)) / lanes;
    return upright ? { x: across, y: 100 - along } : { x: along, y: across };
  });
}

/** A road between two points as path data in pixels, bowed a little as a pen would draw it. */
export function road(from: Point, to: Point, width: number, height: number): string {
  const [x, y] = [(from.x * width) / 100, (from.y * height) / 100];
  const [across, down] = [((to.x - from.x) * width) / 100, ((to.y - from.y) * height) / 100];
  const bow = Math.sin(from.x * 3.1 + to.y * 1.7) * 0.16;
  return `M${x} ${y}q${across / 2 - down * bow} ${down / 2 + across * bow} ${across} ${down}`;
}
