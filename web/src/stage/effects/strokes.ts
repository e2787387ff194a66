/** The large shapes that effects are made of. Lengths are shares of the size of the spot. */
import type { Tint } from '../../art/tints';
import { around, union } from './area';
import { between, during, easeOut, mix, TURN, type Effect, type Context } from './effect';
import { paintOf, type Paint } from './paints';

/** Strokes the current path as a bright core in a haze of the body colour. */
function blaze(context: Context, { lit, body }: Paint, width: number): void {
  context.lineCap = 'round';
  context.lineJoin = 'round';
  const alpha = context.globalAlpha;
  context.globalAlpha = alpha * 0.4;
  context.lineWidth = width * 1.9;
  context.strokeStyle = body;
  context.stroke();
  context.globalAlpha = alpha;
  context.lineWidth = width * 0.55;
  context.strokeStyle = lit;
  context.stroke();
}

/** A soft light that swells and fades; it is too slow and too dim to be a flash. */
export function glow(tint: Tint, reach = 0.7, life = 420): Effect {
  return ({ at }) => {
    const { lit, body } = paintOf(tint);
    const radius = at.size * reach;
    const draw = (context: Context, age: number): void => {
      const light = context.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
      light.addColorStop(0, lit);
      light.addColorStop(0.3, `${body}aa`);
      light.addColorStop(1, `${body}00`);
      context.globalAlpha = 0.7 * during(age, 0, 0.15) * (1 - age);
      context.fillStyle = light;
      context.fillRect(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
    };
    return [{ delay: 0, life, area: around(at, radius), draw }];
  };
}

/** A shock wave. A flat one runs along the floor. */
export function ring(tint: Tint, reach = 0.8, lie: 'upright' | 'flat' = 'upright'): Effect {
  return ({ at }) => {
    const [drop, squash] = lie === 'flat' ? [0.42, 0.2] : [0, 1];
    const centre = { x: at.x, y: at.y + at.size * drop };
    const area = around(centre, at.size * (reach + 0.05), at.size * (reach * squash + 0.05));
    const draw = (context: Context, age: number): void => {
      const radius = at.size * reach * mix(0.25, 1, easeOut(age));
      context.ellipse(centre.x, centre.y, radius, radius * squash, 0, 0, TURN);
      context.globalAlpha = 1 - age ** 2;
      blaze(context, paintOf(tint), at.size * 0.06 * (1.02 - age));
    };
    return [{ delay: 0, life: 300 + 120 * reach, area, draw }];
  };
}

/** A curved cut that is drawn from one end and wiped from the same end. */
export function cut(tint: Tint, angle: number, length = 1.2, aside = 0): Effect {
  const SEGMENTS = 12;
  return ({ at }) => {
    const { lit, body } = paintOf(tint);
    const draw = (context: Context, age: number): void => {
      const tip = easeOut(during(age, -0.08, 0.3));
      const tail = during(age, 0.35, 1) ** 2;
      context.translate(at.x, at.y);
      context.rotate(angle);
      context.translate(0, at.size * aside);
      context.scale(at.size * length, at.size * length);
      const blade = (colour: string, width: number): void => {
        context.beginPath();
        for (let corner = 0; corner < 2 * SEGMENTS; corner++) {
          const along = 1 - Math.abs(corner / SEGMENTS - 1);
          const x = mix(tail, tip, along) - 0.5;
          const belly = Math.sin((corner / SEGMENTS) * Math.PI) * width * (1 - age);
          context.lineTo(x, 0.3 * x * x - 0.03 + belly);
        }
        context.fillStyle = colour;
        context.fill();
      };
      blade(body, 0.06);
      blade(lit, 0.035);
    };
    return [
      { delay: 0, life: 360, area: around(at, at.size * (length / 2 + Math.abs(aside))), draw },
    ];
  };
}

/** One stroke of lightning from above, which fades without flickering. */
export function bolt(tint: Tint, height = 1.5): Effect {
  const KINKS = 8;
  return ({ at }) => {
    const lean = between(-0.35, 0.35);
    const kinks = Array.from({ length: KINKS + 1 }, (_, kink) => {
      const up = 1 - kink / KINKS;
      const jag = (kink % 2 ? 1 : -1) * between(0.03, 0.16);
      return { x: at.x + at.size * (lean * up + jag), y: at.y + at.size * (0.2 - height * up) };
    });
    const draw = (context: Context, age: number): void => {
      for (const { x, y } of kinks.slice(0, 2 + KINKS * during(age, 0, 0.15))) context.lineTo(x, y);
      context.globalAlpha = 1 - during(age, 0.4, 1);
      blaze(context, paintOf(tint), at.size * 0.075 * (1.1 - age));
    };
    const area = union(...kinks.map((kink) => around(kink, at.size * 0.05)));
    return [{ delay: 0, life: 400, area, draw }];
  };
}

/** Bands of air that circle the spot: stacked into a funnel, or nested into a vortex. */
export function whirl(tint: Tint, bands: number, form: 'funnel' | 'vortex' = 'funnel'): Effect {
  return ({ at }) =>
    Array.from({ length: bands }, (_, band) => {
      const level = (band + 1) / bands;
      const start = between(0, TURN);
      const draw = (context: Context, age: number): void => {
        const radius = at.size * mix(0.15, 0.7, level) * mix(0.7, 1.1, age);
        const [lift, squash] = form === 'funnel' ? [level - 0.55 + age * 0.15, 0.25] : [0, 1];
        const head = start + age * TURN * 1.6;
        context.ellipse(at.x, at.y - at.size * lift, radius, radius * squash, 0, head, head + 3.4);
        blaze(context, paintOf(tint), at.size * 0.045 * Math.sin(age * Math.PI) + 0.1);
      };
      return { delay: level * 140, life: 540, area: around(at, at.size * 0.85), draw };
    });
}

/** Crystals that shoot up from the floor. */
export function spikes(tint: Tint, count: number, height = 0.7): Effect {
  return ({ at }) =>
    Array.from({ length: count }, (_, spike) => {
      const { lit, body, shade } = paintOf(tint);
      const aside = (spike + 0.5) / count - 0.5;
      const tall = height * between(0.75, 1.1) * (1 - Math.abs(aside));
      const draw = (context: Context, age: number): void => {
        context.translate(at.x + at.size * aside * 0.85, at.y + at.size * 0.48);
        context.rotate(aside * 1.1);
        context.scale(at.size, at.size * tall * easeOut(during(age, -0.02, 0.2)));
        context.globalAlpha = 0.92 * (1 - during(age, 0.7, 1));
        const facet = (colour: string, side: number): void => {
          context.fillStyle = colour;
          context.fill(new Path2D(`M0 0H${side * 0.6}L${side} -0.7L0 -1Z`));
        };
        facet(lit, -0.08);
        facet(shade, 0.095);
        facet(body, 0.07);
      };
      return {
        delay: Math.abs(aside) * 180,
        life: 700,
        area: around(at, at.size * Math.max(0.7, 0.85 * height)),
        draw,
      };
    });
}

/** The star of an impact: long thin rays that fly apart. */
export function rays(tint: Tint, count: number, reach: number): Effect {
  return ({ at }) => {
    const star = Array.from({ length: Math.round(count) }, (_, ray) => ({
      angle: (TURN * (ray + between(0, 0.7))) / count,
      length: at.size * reach * between(0.55, 1),
    }));
    const draw = (context: Context, age: number): void => {
      const width = 0.05 * (1 - age);
      const inner = mix(0.1, 1, age);
      const corner = (angle: number, radius: number): [number, number] => [
        at.x + Math.cos(angle) * radius,
        at.y + Math.sin(angle) * radius,
      ];
      for (const { angle, length } of star) {
        const outer = length * mix(0.5, 1, easeOut(age));
        const waist = outer * mix(inner, 1, 0.25);
        context.moveTo(...corner(angle, outer * inner));
        context.lineTo(...corner(angle - width, waist));
        context.lineTo(...corner(angle, outer));
        context.lineTo(...corner(angle + width, waist));
      }
      context.globalAlpha = 1 - age ** 2;
      context.fillStyle = paintOf(tint).lit;
      context.fill();
    };
    return [{ delay: 0, life: 340, area: around(at, at.size * reach), draw }];
  };
}
