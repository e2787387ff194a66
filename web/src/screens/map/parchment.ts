import type { IconRole } from '../../art/icons';
import { Brush } from '../../art/scenery/brush';
import type { HallId } from '../../art/scenery/halls';
import { PictureCache } from '../../art/scenery/static-canvas';
import type { Point } from './layout';

interface Style {
  paper: string;
  stain: string;
  /** Decorative icons for the empty parts of the map. */
  marginalia: IconRole[];
}

const COURT: Style = {
  paper: '#d6b084',
  stain: '#7a2410',
  marginalia: ['dragon', 'volcano', 'ruins', 'bat'],
};
const STYLES: Record<HallId, Style> = {
  ossuary: {
    paper: '#d8c294',
    stain: '#6b4a1e',
    marginalia: ['graves', 'columns', 'bat', 'ruins'],
  },
  vaults: {
    paper: '#bcc7a8',
    stain: '#1f5a5e',
    marginalia: ['serpent', 'waves', 'wreck', 'waves'],
  },
  court: COURT,
  throne: COURT,
};

/** The sheet is painted as if its longer side were this long. */
const SPAN = 1400;

function tornOutline(brush: Brush, width: number, height: number): Path2D {
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
    [0, 0],
  ] as const;
  const outline = new Path2D();
  let bite = 8;
  corners.slice(1).forEach(([toX, toY], side) => {
    const [fromX, fromY] = corners[side] ?? [0, 0];
    for (let share = 0; share < 1; share += 0.012) {
      bite = Math.min(14, Math.max(1, bite + brush.between(-2.5, 2.5)));
      const inset = brush.between(0, 1) < 0.025 ? bite + 13 : bite;
      outline.lineTo(
        inset + (fromX + (toX - fromX) * share) * (width - inset * 2),
        inset + (fromY + (toY - fromY) * share) * (height - inset * 2),
      );
    }
  });
  outline.closePath();
  return outline;
}

function age(brush: Brush, width: number, height: number, stain: string): void {
  const spot = (): [number, number] => [brush.between(0, width), brush.between(0, height)];
  for (let blot = 0; blot < 36; blot++) {
    brush.glow(...spot(), brush.between(40, 150), blot % 3 ? stain : '#fff6dc', 0.13);
  }
  for (let fibre = 0; fibre < 1800; fibre++) {
    brush.rect(...spot(), brush.between(1, 7), 1, fibre % 2 ? '#3a241014' : '#ffffff1c');
  }
  const crease = ['#0000', '#0002', '#fff2', '#fff0'];
  for (const x of [width / 3, (width * 2) / 3]) {
    brush.rect(x - 9, 0, 18, height, brush.gradient([x - 9, 0], [x + 9, 0], crease));
  }
  const y = height / 2;
  brush.rect(0, y - 9, width, 18, brush.gradient([0, y - 9], [0, y + 9], crease));
}

/** Draws in the gaps that the rooms leave. */
function doodle(brush: Brush, width: number, height: number, rooms: Point[], style: Style): void {
  const taken = rooms.map(({ x, y }) => ({
    x: (x * width) / 100,
    y: (y * height) / 100,
    reach: 96,
  }));
  let drawn = 0;
  for (let attempt = 0; attempt < 400 && drawn <= style.marginalia.length; attempt++) {
    const [x, y] = [brush.between(70, width - 70), brush.between(65, height - 65)];
    if (taken.some((other) => Math.hypot(other.x - x, other.y - y) < other.reach)) continue;
    const role = drawn === 0 ? 'compass' : style.marginalia[drawn % style.marginalia.length];
    brush.stamp(role ?? 'compass', x, y, 100, `${style.stain}38`);
    taken.push({ x, y, reach: 260 });
    drawn++;
  }
}

function sheet(canvas: OffscreenCanvasRenderingContext2D, hall: HallId, rooms: Point[]): void {
  const { width, height } = canvas.canvas;
  const style = STYLES[hall];
  const brush = new Brush(canvas, rooms.length);
  const outline = tornOutline(brush, width, height);
  brush.fill(outline, style.paper);
  canvas.globalCompositeOperation = 'source-atop';
  canvas.lineJoin = 'round';
  age(brush, width, height, style.stain);
  doodle(brush, width, height, rooms, style);
  for (let scorch = 120; scorch > 10; scorch *= 0.82)
    brush.stroke(outline, `${style.stain}0d`, scorch);
  brush.stroke(outline, '#241205aa', 5);
}

/** The map is shown after every room, so its latest sheet is kept. */
const latest = new PictureCache(1);

/** Paints a worn sheet, `aspect` times as wide as it is tall, around the given rooms. */
export function paintParchment(
  target: HTMLCanvasElement,
  aspect: number,
  hall: HallId,
  rooms: Point[],
): void {
  const [width, height] = aspect > 1 ? [SPAN, SPAN / aspect] : [SPAN * aspect, SPAN];
  const format = { width: Math.ceil(width), height: Math.ceil(height), alpha: true };
  const key = [aspect, hall, JSON.stringify(rooms)];
  latest.show(target, key, format, (canvas) => sheet(canvas, hall, rooms));
}
