import { Brush, HEIGHT, WIDTH } from './brush';

export interface Light {
  x: number;
  y: number;
  radius: number;
  /** A six-digit hex colour. */
  colour: string;
}

/** Soft light needs few pixels. */
const LIGHT_MAP_SCALE = 0.25;

/** Multiplies the painted stone by the sum of an ambient colour and some lights. */
export function illuminate(brush: Brush, ambient: string, lights: Light[]): void {
  const map = new OffscreenCanvas(WIDTH * LIGHT_MAP_SCALE, HEIGHT * LIGHT_MAP_SCALE);
  const canvas = map.getContext('2d');
  if (!canvas) return;
  const lamp = new Brush(canvas);
  canvas.scale(LIGHT_MAP_SCALE, LIGHT_MAP_SCALE);
  lamp.rect(0, 0, WIDTH, HEIGHT, ambient);
  canvas.globalCompositeOperation = 'lighter';
  for (const { x, y, radius, colour } of lights) lamp.glow(x, y, radius, colour);
  brush.isolated(() => {
    brush.canvas.globalCompositeOperation = 'multiply';
    brush.canvas.drawImage(map, 0, 0, WIDTH, HEIGHT);
    brush.canvas.globalCompositeOperation = 'lighter';
    for (const { x, y, radius, colour } of lights) brush.glow(x, y, radius * 0.45, colour, 0.16);
  });
}

/** Daylight from a grate far above, slanting down to the floor at `x`. */
export function shaft(brush: Brush, x: number, slant: number, colour: string): void {
  brush.isolated(() => {
    brush.canvas.globalCompositeOperation = 'lighter';
    const fading = brush.gradient([0, 0], [0, 620], [`${colour}0e`, `${colour}08`, `${colour}00`]);
    for (const width of [14, 30, 48, 70]) {
      const top = `M${x + slant - width / 2} 0h${width}`;
      brush.fill(`${top}L${x + width * 1.6} 620h${-width * 3.2}Z`, fading);
    }
  });
}
