import type { SkillNode } from '../../../generated/protocol';

export type Point = readonly [x: number, y: number];

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Room around the outermost nodes for their names, and below the first for the roots. */
const MARGIN = { side: 1.2, top: 0.8, bottom: 1.1 };

export function boundsOf(nodes: SkillNode[]): Bounds {
  const xs = nodes.map(({ at }) => at[0]);
  const ys = nodes.map(({ at }) => at[1]);
  const left = Math.min(...xs) - MARGIN.side;
  const top = Math.min(...ys) - MARGIN.top;
  return {
    left,
    top,
    width: Math.max(...xs) + MARGIN.side - left,
    height: Math.max(...ys) + MARGIN.bottom - top,
  };
}

export interface Branch {
  key: string;
  path: string;
  girth: number;
  learned: boolean;
}

/** One for each link, bowed upward, and thinner the further it is from the ground. */
export function branchesOf(nodes: SkillNode[]): Branch[] {
  return nodes.flatMap((node) =>
    nodes
      .filter(({ id }) => node.after.includes(id))
      .map((parent) => {
        const [[fromX, fromY], [toX, toY]] = [parent.at, node.at];
        const bend = `${fromX + (toX - fromX) * 0.35},${fromY + (toY - fromY) * 0.75}`;
        return {
          key: `${parent.id} ${node.id}`,
          path: `M${fromX},${fromY} Q${bend} ${toX},${toY}`,
          girth: 0.08 + 0.75 / (1 + Math.hypot(toX * 2, toY) * 0.55),
          learned: parent.learned && node.learned,
        };
      }),
  );
}

export const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** How much further away a node seems for lying off to one side. */
const SIDEWAYS_COST = 2;

/** The node that an arrow key leads to. */
export function neighbour(nodes: SkillNode[], from: Point, [dx, dy]: Point): SkillNode | undefined {
  const ahead = nodes.flatMap((node) => {
    const [x, y] = [node.at[0] - from[0], node.at[1] - from[1]];
    const [along, aside] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
    return along > aside / 2 ? [{ node, distance: along + aside * SIDEWAYS_COST }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.node;
}
