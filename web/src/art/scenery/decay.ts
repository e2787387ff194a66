import { HEIGHT, WIDTH, type Brush } from './brush';
import { cage, chain, cobweb } from './furnishings';
import { shaft } from './lighting';

/** How decayed the scenery is in a Cycle: 0 in the standard run, and nearing 1 without end. */
export function depthOf(cycle: number): number {
  return cycle / (cycle + 4);
}

/** Adds the light shaft, cobwebs and chains that differ from floor to floor. */
export function clutter(brush: Brush): void {
  const aside = (): number => brush.between(60, 420);
  shaft(brush, brush.between(300, WIDTH - 300), brush.between(-260, 260), '#cfe0ff');
  brush.bothSides(() => {
    if (brush.between(0, 1) < 0.6) cobweb(brush, 0, 40, brush.between(170, 300));
    if (brush.between(0, 1) < 0.4) cage(brush, aside(), brush.between(80, 170));
    else chain(brush, aside(), brush.between(90, 260));
  });
}

/** A forking root, black with a glowing vein. */
function tendril(brush: Brush, x: number, y: number, heading: number, girth: number): void {
  if (girth < 1.5) return;
  const reach = 16 + girth * 1.8;
  const [toX, toY] = [x + Math.cos(heading) * reach, y + Math.sin(heading) * reach];
  const limb = `M${x} ${y}L${toX} ${toY}`;
  brush.stroke(limb, '#b44dff1c', girth + 9);
  brush.stroke(limb, '#0a0412', girth);
  tendril(brush, toX, toY, heading + brush.between(-0.5, 0.5), girth * 0.8);
  if (brush.between(0, 1) < 0.3) {
    tendril(brush, toX, toY, heading + brush.between(-1.3, 1.3), girth * 0.5);
  }
  brush.stroke(limb, '#c06bff88', girth * 0.12);
}

/** Drains the colour from what is painted, and sends roots in from the edges. */
export function blight(brush: Brush, depth: number): void {
  if (depth === 0) return;
  brush.isolated(() => {
    brush.canvas.globalCompositeOperation = 'color';
    brush.rect(0, 0, WIDTH, HEIGHT, `rgb(70 50 110 / ${depth * 0.75})`);
  });
  brush.rect(0, 0, WIDTH, HEIGHT, `rgb(8 2 14 / ${depth * 0.5})`);
  brush.isolated(() => {
    brush.canvas.lineCap = 'round';
    const girth = (): number => (10 + depth * 26) * brush.between(0.6, 1);
    brush.bothSides(() => {
      for (let root = 0; root < 1 + depth * 4; root++) {
        tendril(brush, 0, brush.between(80, 520), brush.between(-0.4, 0.5), girth());
        tendril(brush, brush.between(40, 560), 20, brush.between(0.9, 1.7), girth());
      }
    });
  });
}
