import { Brush, HEIGHT, WIDTH } from './brush';
import { HALLS, type HallId } from './halls';

/** Pixels for each unit of the stage: sharp at 1920 wide, and acceptably soft beyond. */
const RESOLUTION = 1.2;

const paintings = new Map<HallId, OffscreenCanvas>();

function paintingOf(hall: HallId): OffscreenCanvas {
  const known = paintings.get(hall);
  if (known) return known;
  const painting = new OffscreenCanvas(WIDTH * RESOLUTION, HEIGHT * RESOLUTION);
  const canvas = painting.getContext('2d');
  if (canvas) {
    canvas.scale(RESOLUTION, RESOLUTION);
    HALLS[hall].paint(new Brush(canvas));
  }
  paintings.set(hall, painting);
  return painting;
}

/**
 * Copies a hall onto a canvas, with `gloom` (0 to 1) drawing the darkness in from its edges. Each
 * hall is painted once, so its lighting costs nothing from frame to frame.
 */
export function hangPainting(target: HTMLCanvasElement, hall: HallId, gloom: number): void {
  const painting = paintingOf(hall);
  const { width, height } = painting;
  Object.assign(target, { width, height });
  const canvas = target.getContext('2d', { alpha: false });
  if (!canvas) return;
  canvas.drawImage(painting, 0, 0);
  const [x, y] = [width / 2, height * 0.4];
  const vignette = canvas.createRadialGradient(x, y, width * 0.15, x, y, width * 0.62);
  vignette.addColorStop(0, `rgb(8 2 14 / ${gloom * 0.75})`);
  vignette.addColorStop(1, `rgb(5 2 9 / ${0.55 + gloom * 0.45})`);
  canvas.fillStyle = vignette;
  canvas.fillRect(0, 0, width, height);
}
