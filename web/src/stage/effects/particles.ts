import type { Tint } from '../../art/tints';
import { around, union } from './area';
import { between, DOWN, during, easeOut, TURN, UP, type Effect } from './effect';
import { paintOf } from './paints';

/** Outlines about 20 wide, centred on the origin. The pointed ones point up. */
const SHAPES = {
  streak: 'M0-14 1.6 0 0 14-1.6 0Z',
  star: 'M0-11Q1-1 11 0Q1 1 0 11Q-1 1-11 0Q-1-1 0-11Z',
  flame: 'M1-14C1-7 8-4 8 3A8 8 0 0 1-8 3Q-8-2-4-6Q-4-2-2-2Q-4-9 1-14Z',
  shard: 'M0-13 5-2 1 11-4 2Z',
  flake: 'M0-11 2-3.5 9.5-5.5 4 0 9.5 5.5 2 3.5 0 11-2 3.5-9.5 5.5-4 0-9.5-5.5-2-3.5Z',
  zigzag: 'M4-13-6 2-1 2-4 13 6-3 1-3Z',
  leaf: 'M-11 4Q0-13 11 4Q0-5-11 4Z',
  drop: 'M0-11Q7 0 6 4A6 6 0 0 1-6 4Q-7 0 0-11Z',
  puff: 'M-6 6A5 5 0 0 1-7-3A7 7 0 0 1 6-4A5 5 0 0 1 6 6Z',
  bone: 'M-2-6A3 3 0 1 1 0-10A3 3 0 1 1 2-6V6A3 3 0 1 1 0 10A3 3 0 1 1-2 6Z',
  rubble: 'M-7-4 1-8 8-2 5 6-4 7Z',
  cross: 'M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z',
  chevron: 'M0-8 9 1V7L0-2-9 7V1Z',
  coin: 'M-5 0A5 7 0 1 1 5 0A5 7 0 1 1-5 0Z',
};

export type Shape = keyof typeof SHAPES;

const SHAPE_WIDTH = 20;

/** Lengths are shares of the size of the spot. */
interface Spray {
  shape: Shape;
  tint: Tint;
  count: number;
  /** How far the fastest fly. */
  reach?: number;
  size?: number;
  life?: number;
  heading?: number;
  /** The angle over which headings vary. */
  fan?: number;
  /** How far from the centre they may start. */
  scatter?: number;
  /** How far they have fallen by the end. */
  gravity?: number;
  /** Whether each points where it flies, stays upright, or spins. */
  poise?: 'aimed' | 'upright' | 'spinning';
  /** The time over which they set off. */
  stagger?: number;
}

/** A burst of small shapes. */
export function spray(options: Spray): Effect {
  const { shape, tint, count, reach = 0.8, size = 0.12, life = 550, poise = 'aimed' } = options;
  const { heading = 0, fan = TURN, scatter = 0.05, gravity = 0, stagger = 0 } = options;
  return ({ at }) => {
    const outline = new Path2D(SHAPES[shape]);
    const { lit, body } = paintOf(tint);
    return Array.from({ length: Math.round(count) }, () => {
      const angle = heading + fan * between(-0.5, 0.5);
      const distance = at.size * reach * between(0.4, 1);
      const x = at.x + at.size * between(-scatter, scatter) - (Math.cos(heading) * distance) / 3;
      const y = at.y + at.size * between(-scatter, scatter) - (Math.sin(heading) * distance) / 3;
      const start = fan === TURN ? at : { x, y };
      const scale = (at.size * size * between(0.6, 1.25)) / SHAPE_WIDTH;
      const spin = between(-TURN, TURN);
      const end = {
        x: start.x + Math.cos(angle) * distance,
        y: start.y + Math.sin(angle) * distance,
      };
      const fallen = { ...end, y: Math.max(start.y, end.y) + at.size * gravity };
      return {
        area: union(...[start, end, fallen].map((point) => around(point, at.size * size))),
        delay: between(0, stagger),
        life: life * between(0.7, 1.1),
        draw(context, age) {
          const flown = distance * easeOut(age);
          context.translate(
            start.x + Math.cos(angle) * flown,
            start.y + Math.sin(angle) * flown + at.size * gravity * age ** 2,
          );
          if (poise !== 'upright') context.rotate(poise === 'aimed' ? angle - UP : spin * age);
          const swell = scale * during(age, -0.05, 0.1) * (1 - 0.85 * during(age, 0.5, 1));
          context.scale(swell, swell);
          context.globalAlpha = 1 - during(age, 0.75, 1);
          context.fillStyle = body;
          context.fill(outline);
          context.scale(0.6, 0.6);
          context.fillStyle = lit;
          context.fill(outline);
        },
      };
    });
  };
}

const DRIFT = { fan: 0.4, scatter: 0.36, stagger: 260, poise: 'upright' } as const;

export function rising(options: Spray): Effect {
  return spray({ ...DRIFT, heading: UP, reach: 0.6, ...options });
}

export function falling(options: Spray): Effect {
  return spray({ ...DRIFT, heading: DOWN, reach: 0.6, ...options });
}

/** Pieces that are thrown up and come down again. */
export function debris(options: Spray): Effect {
  const thrown = { heading: UP, fan: 3.4, scatter: 0.2, gravity: 1, life: 800 };
  return spray({ ...thrown, poise: 'spinning', ...options });
}
