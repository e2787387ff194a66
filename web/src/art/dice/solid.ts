import { pipCentres, type Side } from './faces';

export type Vector = [x: number, y: number, z: number];

export interface Skin {
  lit: string;
  body: string;
  edge: string;
  pip: string;
}

const RIGHT: Vector = [1, 0, 0];
const LEFT: Vector = [-1, 0, 0];
const DOWN: Vector = [0, 1, 0];
const NEAR: Vector = [0, 0, 1];
const FAR: Vector = [0, 0, -1];

/** The directions in which each face's own x and y run. */
const PLANES: Record<Side, [across: Vector, down: Vector]> = {
  front: [RIGHT, DOWN],
  back: [LEFT, DOWN],
  top: [RIGHT, NEAR],
  bottom: [RIGHT, FAR],
  right: [FAR, DOWN],
  left: [NEAR, DOWN],
};

const SCALE = 0.9;

/** How a die lies at rest, which `Cube` draws flat. */
function restingPose(): DOMMatrix {
  return new DOMMatrix().scale3d(SCALE).rotateAxisAngle(1, 0, 0, -17).rotateAxisAngle(0, 1, 0, -14);
}

/**
 * Draws a die of side 100 about the origin, turned by `degrees` about `axis` from its rest.
 * Three skewed squares on a canvas cost far less than nine layers in CSS's 3D space.
 */
export function drawSolid(
  context: CanvasRenderingContext2D,
  faces: [Side, number][],
  skin: Skin,
  axis: Vector,
  degrees: number,
): void {
  const pose = restingPose().rotateAxisAngle(...axis, degrees);
  const inSight = faces.flatMap(([side, face]) => {
    const [across, down] = PLANES[side];
    const u = pose.transformPoint(new DOMPoint(...across));
    const v = pose.transformPoint(new DOMPoint(...down));
    const normal = {
      x: (u.y * v.z - u.z * v.y) / SCALE,
      y: (u.z * v.x - u.x * v.z) / SCALE,
      z: (u.x * v.y - u.y * v.x) / SCALE,
    };
    return normal.z > 0 ? { face, u, v, normal } : [];
  });

  for (const { u, v, normal } of inSight) {
    context.save();
    context.transform(u.x, u.y, v.x, v.y, normal.x * 46.5, normal.y * 46.5);
    context.fillStyle = skin.edge;
    context.fillRect(-47, -47, 94, 94);
    context.restore();
  }
  for (const { face, u, v, normal } of inSight) {
    context.save();
    context.transform(u.x, u.y, v.x, v.y, normal.x * 49.5, normal.y * 49.5);
    context.beginPath();
    context.roundRect(-48, -48, 96, 96, 14);
    const light = Math.min(1, Math.max(0, 1.15 * normal.z - 0.3 * normal.y - 0.2 * normal.x));
    for (const [colour, alpha] of [
      [skin.edge, 1],
      [skin.body, light],
      [skin.lit, 0.55 * light ** 4],
    ] as const) {
      context.fillStyle = colour;
      context.globalAlpha = alpha;
      context.fill();
    }
    context.beginPath();
    for (const { x, y } of pipCentres(face)) {
      context.moveTo(x - 50, y - 50);
      context.arc(x - 50, y - 50, face === 1 ? 14 : 9.5, 0, 2 * Math.PI);
    }
    context.fillStyle = skin.pip;
    context.globalAlpha = 0.4 + 0.6 * light;
    context.fill();
    context.restore();
  }
}
