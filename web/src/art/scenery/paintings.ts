import { Brush, HEIGHT, WIDTH } from './brush';
import { blight, clutter } from './decay';
import { HALLS, type HallId } from './halls';
import { paintOnce } from './static-canvas';

/** Pixels for each unit of the stage: sharp at 1920 wide, and acceptably soft beyond. */
const FINEST = 1.2;
/** Few, so that dragging a window's edge seldom has a hall painted again. */
const RESOLUTIONS = [0.4, 0.8, FINEST];

type Painter = (brush: Brush) => void;

const paintings = new Map<Painter, OffscreenCanvas>();

/** Runs a painter on an empty canvas. The result is cached until a higher resolution is needed. */
export function cachedPainting(
  paint: Painter,
  resolution: number,
  overlay?: Painter,
): OffscreenCanvas {
  const known = paintings.get(paint);
  if (known && known.width >= WIDTH * resolution) return known;
  const painting = new OffscreenCanvas(WIDTH * resolution, HEIGHT * resolution);
  const canvas = painting.getContext('2d');
  if (canvas) {
    canvas.scale(resolution, resolution);
    const brush = new Brush(canvas);
    paint(brush);
    overlay?.(brush);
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

/** The box that a painting is to cover, in the screen's own pixels. */
interface Size {
  width: number;
  height: number;
}

/**
 * Copies a hall onto a canvas. The lighting is baked in, so it costs nothing per frame.
 * Where it can, the canvas has exactly `size` pixels: without a graphics card, stretching it on
 * every frame would cost more than drawing all the creatures.
 */
export function drawHall(target: HTMLCanvasElement, look: Look, size: Size): void {
  const needed = Math.max(size.width / WIDTH, size.height / HEIGHT);
  const scale = Math.min(needed, FINEST);
  const width = Math.round((size.width * scale) / needed);
  const height = Math.round((size.height * scale) / needed);
  const resolution = RESOLUTIONS.find((step) => step >= scale) ?? FINEST;
  paintOnce(target, { width, height }, (canvas) => {
    canvas.translate(width / 2, height / 2);
    canvas.scale(scale, scale);
    canvas.translate(-WIDTH / 2, -HEIGHT / 2);
    canvas.drawImage(
      cachedPainting(HALLS[look.hall].paint, resolution, vignette),
      0,
      0,
      WIDTH,
      HEIGHT,
    );
    const brush = new Brush(canvas, look.floor);
    if (look.floor > 0) clutter(brush);
    blight(brush, look.depth);
    if (look.dimmed) brush.rect(0, 0, WIDTH, HEIGHT, '#08020e99');
  });
}
