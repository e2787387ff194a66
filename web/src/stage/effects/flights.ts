/** Things that travel from one spot to another. */
import type { Tint } from '../../art/tints';
import { around, union, type Area } from './area';
import { during, mix, TURN, type Effect, type Context, type Shot } from './effect';
import { INK, paintOf } from './paints';

/** A point on the bowed way from the source to the target. */
function wayOf({ from, at }: Shot, bow: number): (share: number) => [number, number] {
  const rise = Math.hypot(at.x - from.x, at.y - from.y) * bow;
  return (share) => [
    mix(from.x, at.x, share),
    mix(from.y, at.y, share) - 4 * rise * share * (1 - share),
  ];
}

function areaOf(way: (share: number) => [number, number], margin: number): Area {
  const points = [0, 0.25, 0.5, 0.75, 1].map(way);
  return union(...points.map(([x, y]) => around({ x, y }, margin)));
}

interface Comet {
  tint: Tint;
  /** The time to arrive. */
  flight: number;
  /** Of its head, in rem. */
  radius?: number;
  /** A figure that it carries. */
  text?: string;
}

/** A light with a tail, which gathers speed. */
export function comet({ tint, flight, radius = 0.3, text }: Comet): Effect {
  const BEADS = 10;
  /** The rest of its life is for the tail to catch up. */
  const ARRIVAL = 0.7;
  return (shot) => {
    const { lit, body } = paintOf(tint);
    const way = wayOf(shot, 0.16);
    const width = 2 * radius * shot.rem;
    const draw = (context: Context, age: number): void => {
      const head = during(age, 0, ARRIVAL) ** 1.6;
      const tail = during(age, 1 - ARRIVAL, 1) ** 2;
      const streak = (colour: string, thickness: number): void => {
        context.strokeStyle = colour;
        for (let bead = 1; bead <= BEADS; bead++) {
          context.beginPath();
          context.moveTo(...way(mix(tail, head, (bead - 1) / BEADS)));
          context.lineTo(...way(mix(tail, head, bead / BEADS)));
          context.lineWidth = thickness * (bead / BEADS) ** 1.5 * (1.01 - during(age, ARRIVAL, 1));
          context.stroke();
        }
      };
      context.lineCap = 'round';
      streak(body, width);
      streak(lit, width * 0.55);
      if (!text || age > ARRIVAL) return;
      context.font = `800 ${1.8 * shot.rem + width}px 'Alegreya Sans'`;
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      context.lineJoin = 'round';
      context.lineWidth = shot.rem * 0.4;
      context.strokeStyle = INK;
      context.strokeText(text, ...way(head));
      context.fillStyle = lit;
      context.fillText(text, ...way(head));
    };
    const area = areaOf(way, width + (text ? text.length * 1.3 * shot.rem : 0));
    return [{ delay: 0, life: flight / ARRIVAL, area, draw }];
  };
}

/** A chain that is thrown link by link, and then pulled taut. */
export function chain(tint: Tint): Effect {
  const SLACK = 0.14;
  return (shot) => {
    const { lit, body } = paintOf(tint);
    const { from, at, rem } = shot;
    const links = Math.ceil(Math.hypot(at.x - from.x, at.y - from.y) / rem);
    const angle = Math.atan2(at.y - from.y, at.x - from.x);
    const draw = (context: Context, age: number): void => {
      const way = wayOf(shot, SLACK * (1 - during(age, 0.2, 0.45)));
      context.globalAlpha = 1 - during(age, 0.7, 1);
      context.lineWidth = rem * 0.2;
      for (let link = 0; link <= links * during(age, 0, 0.25); link++) {
        context.beginPath();
        context.ellipse(
          ...way(link / links),
          rem * 0.62,
          rem * (link % 2 ? 0.08 : 0.34),
          angle,
          0,
          TURN,
        );
        context.strokeStyle = link % 2 ? lit : body;
        context.stroke();
      }
    };
    return [{ delay: 0, life: 650, area: areaOf(wayOf(shot, SLACK), rem), draw }];
  };
}
