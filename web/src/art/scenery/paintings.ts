import { Brush, HEIGHT, WIDTH } from './brush';
import { blight, clutter } from './decay';
import { HALLS, type HallId } from './halls';

/** Pixels for each unit of the stage: sharp at 1920 wide, and acceptably soft beyond. */
const RESOLUTION = 1.2;

type Painter = (brush: Brush) => void;

const paintings = new Map<Painter, OffscreenCanvas>();

/** What a painter paints on an empty stage. It is done once, and kept. */
export function paintingOf(paint: Painter, resolution: number, varnish?: Painter): OffscreenCanvas {
  const known = paintings.get(paint);
  if (known) return known;
  const painting = new OffscreenCanvas(WIDTH * resolution, HEIGHT * resolution);
  const canvas = painting.getContext('2d');
  if (canvas) {
    canvas.scale(resolution, resolution);
    const brush = new Brush(canvas);
    paint(brush);
    varnish?.(brush);
  }
  paintings.set(paint, painting);
  return painting;
}

function vignette(brush: Brush): void {
  const [x, y] = [WIDTH / 2, HEIGHT * 0.4];
  const shadow = brush.canvas.createRadialGradient(x, y, WIDTH * 0.15, x, y, WIDTH * 0.62);
  shadow.addColorStop(0, '#08020e00');
  shadow.addColorStop(1, '#0502098c');
  brush.rect(0, 0, WIDTH, HEIGHT, shadow);
}

interface Look {
  hall: HallId;
  /** From `depthOf`. */
  depth: number;
  /** 0 leaves the hall uncluttered. */
  floor: number;
  dimmed: boolean;
}

/** Copies a hall onto a canvas. All its light is paint, which costs nothing from frame to frame. */
export function hangPainting(target: HTMLCanvasElement, look: Look): void {
  const painting = paintingOf(HALLS[look.hall].paint, RESOLUTION, vignette);
  Object.assign(target, { width: painting.width, height: painting.height });
  const canvas = target.getContext('2d', { alpha: false });
  if (!canvas) return;
  canvas.drawImage(painting, 0, 0);
  canvas.scale(RESOLUTION, RESOLUTION);
  const brush = new Brush(canvas, look.floor);
  if (look.floor > 0) clutter(brush);
  blight(brush, look.depth);
  if (look.dimmed) brush.rect(0, 0, WIDTH, HEIGHT, '#08020e99');
}
