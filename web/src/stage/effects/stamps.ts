import { ICON_SIZE, iconPath } from '../../art/icons';
import type { Tint } from '../../art/tints';
import { around, union } from './area';
import { during, easeOut, mix, TURN, type Effect, type Context, type Shot } from './effect';
import { INK, paintOf } from './paints';

const PICTURE_SIZE = 192;
const MARGIN = 24;
/** From how far above a dropped icon falls, as a share of its spot. */
const DROP = 1.6;

const pictures = new Map<string, HTMLCanvasElement>();

/** An icon's outline is too intricate to fill on every frame. */
function pictureOf(icon: string, tint: Tint): HTMLCanvasElement {
  const known = pictures.get(`${icon} ${tint}`);
  if (known) return known;
  const picture = document.createElement('canvas');
  picture.width = picture.height = PICTURE_SIZE;
  pictures.set(`${icon} ${tint}`, picture);
  const context = picture.getContext('2d');
  if (!context) return picture;

  const { lit, body } = paintOf(tint);
  const outline = new Path2D(iconPath(icon));
  const scale = PICTURE_SIZE / (ICON_SIZE + 2 * MARGIN);
  context.scale(scale, scale);
  context.translate(MARGIN, MARGIN);
  context.lineJoin = 'round';
  context.lineWidth = 1.6 * MARGIN;
  context.strokeStyle = INK;
  context.stroke(outline);
  const shading = context.createLinearGradient(0, 0, 0, ICON_SIZE);
  shading.addColorStop(0, lit);
  shading.addColorStop(1, body);
  context.fillStyle = shading;
  context.fill(outline);
  return picture;
}

type Gesture = (context: Context, age: number, shot: Shot) => void;

function zoom(context: Context, factor: number): void {
  context.scale(factor, factor);
}

const GESTURES = {
  swell: (context, age) => zoom(context, mix(0.5, 1.15, easeOut(age))),
  press: (context, age) => zoom(context, mix(2.4, 1, during(age, 0, 0.22) ** 2)),
  drop: (context, age, { at }) =>
    context.translate(0, -DROP * at.size * (1 - during(age, 0, 0.22) ** 2)),
  spin: (context, age) => context.rotate(easeOut(age) * TURN),
  seize(context, age) {
    context.rotate(during(age, 0, 0.3) * 2 + (age > 0.3 ? Math.sin(age * 60) * 0.08 : 0));
  },
  snatch(context, age, { from, at }) {
    const away = 1 - easeOut(during(age, 0, 0.3)) + during(age, 0.5, 1) ** 2;
    context.translate((from.x - at.x) * away, (from.y - at.y) * away);
  },
  sink: (context, age, { at }) => context.translate(0, at.size * mix(-0.35, 0.15, easeOut(age))),
} satisfies Record<string, Gesture>;

/** An icon that makes one gesture over the spot. */
export function stamp(
  icon: string,
  tint: Tint,
  gesture: keyof typeof GESTURES,
  size = 0.9,
): Effect {
  return (shot) => {
    const picture = pictureOf(icon, tint);
    const side = shot.at.size * size;
    const draw = (context: Context, age: number): void => {
      context.translate(shot.at.x, shot.at.y);
      GESTURES[gesture](context, age, shot);
      context.globalAlpha = during(age, 0, 0.12) * (1 - during(age, 0.72, 1));
      context.drawImage(picture, -side / 2, -side / 2, side, side);
    };
    const above = { ...shot.at, y: shot.at.y - (gesture === 'drop' ? DROP * shot.at.size : 0) };
    const start = gesture === 'snatch' ? shot.from : above;
    const reach = side * (gesture === 'press' ? 1.2 : 0.85);
    const area = union(around(shot.at, reach), around(start, reach));
    return [{ delay: 0, life: 640, area, draw }];
  };
}
