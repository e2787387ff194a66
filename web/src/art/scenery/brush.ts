import { ICON_SIZE, iconPath, icons, type IconRole } from '../icons';

/** Scenes are painted on a stage of this size, with the wall meeting the floor at `HORIZON`. */
export const WIDTH = 1600;
export const HEIGHT = 900;
export const CENTRE = WIDTH / 2;
export const HORIZON = 470;

/** Hue, saturation and lightness. */
export type Stone = [number, number, number];

/** A canvas with the strokes that scenery needs, and seeded random numbers. */
export class Brush {
  #noise: number;

  constructor(
    readonly canvas: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
    seed = 0,
  ) {
    this.#noise = 1 + ((seed * 1_000_003 * 7919) % 2147483646);
  }

  between(low: number, high: number): number {
    this.#noise = (this.#noise * 48271) % 2147483647;
    return low + ((high - low) * this.#noise) / 2147483647;
  }

  /** The colour of one block of `stone`; no two are quite alike. */
  shade([hue, saturation, lightness]: Stone, brighter = 0): string {
    const weathered = lightness + brighter + this.between(-6, 6);
    return `hsl(${hue + this.between(-7, 7)} ${saturation}% ${weathered}%)`;
  }

  rect(x: number, y: number, width: number, height: number, fill: string | CanvasGradient): void {
    this.canvas.fillStyle = fill;
    this.canvas.fillRect(x, y, width, height);
  }

  fill(path: Path2D | string, fill: string | CanvasGradient): void {
    this.canvas.fillStyle = fill;
    this.canvas.fill(new Path2D(path));
  }

  stroke(path: Path2D | string, colour: string, width: number): void {
    this.canvas.strokeStyle = colour;
    this.canvas.lineWidth = width;
    this.canvas.stroke(new Path2D(path));
  }

  /** Evenly spaced colours from one point to another. */
  gradient(from: [number, number], to: [number, number], colours: string[]): CanvasGradient {
    const gradient = this.canvas.createLinearGradient(...from, ...to);
    colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
    return gradient;
  }

  /** A soft disc of a six-digit hex colour. */
  glow(x: number, y: number, radius: number, colour: string, strength = 1): void {
    const gradient = this.canvas.createRadialGradient(x, y, 0, x, y, radius);
    gradient.addColorStop(0, colour);
    gradient.addColorStop(0.45, `${colour}66`);
    gradient.addColorStop(1, `${colour}00`);
    this.isolated(() => {
      this.canvas.globalAlpha = strength;
      this.rect(x - radius, y - radius, radius * 2, radius * 2, gradient);
    });
  }

  /** An icon centred on a point, with a dark outline. */
  prop(role: IconRole, x: number, y: number, size: number, colour: string, turn = 0): void {
    const path = new Path2D(iconPath(icons[role]));
    this.isolated(() => {
      this.canvas.translate(x, y);
      this.canvas.rotate(turn);
      this.canvas.scale(size / ICON_SIZE, size / ICON_SIZE);
      this.canvas.translate(-ICON_SIZE / 2, -ICON_SIZE / 2);
      this.canvas.lineJoin = 'round';
      this.stroke(path, '#000a', 26);
      this.fill(path, colour);
      this.fill(path, this.gradient([0, 100], [120, ICON_SIZE], ['#0000', '#0009']));
    });
  }

  /** An icon as a flat shape, centred on a point. */
  stamp(role: IconRole, x: number, y: number, size: number, colour: string): void {
    this.isolated(() => {
      this.canvas.translate(x - size / 2, y - size / 2);
      this.canvas.scale(size / ICON_SIZE, size / ICON_SIZE);
      this.fill(iconPath(icons[role]), colour);
    });
  }

  /** Paints with any changes to the clip, transform or blending undone afterwards. */
  isolated(paint: () => void): void {
    this.canvas.save();
    paint();
    this.canvas.restore();
  }

  /** Paints once as given and once mirrored about the centre. */
  bothSides(paint: () => void): void {
    paint();
    this.isolated(() => {
      this.canvas.transform(-1, 0, 0, 1, WIDTH, 0);
      paint();
    });
  }
}
