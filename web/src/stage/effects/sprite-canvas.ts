import { refitted, union, type Area } from './area';
import type { Sprite } from './effect';

/** The cap on the canvas's resolution, for a whole window. */
const MOST_PIXELS = 1920 * 1080;
/** The canvas moves and grows in steps of this many pixels, so that it seldom has to. */
const GRID = 64;

interface Playing {
  sprite: Sprite;
  start: number;
  duration: number;
}

function onGrid({ left, top, right, bottom }: Area): Area {
  return {
    left: Math.max(0, Math.floor(left / GRID) * GRID),
    top: Math.max(0, Math.floor(top / GRID) * GRID),
    right: Math.min(innerWidth, Math.ceil(right / GRID) * GRID),
    bottom: Math.min(innerHeight, Math.ceil(bottom / GRID) * GRID),
  };
}

/**
 * Draws sprites on a canvas. Without a graphics card each of its pixels is copied and blended on
 * every frame, so it covers only the living sprites, and is hidden while there are none.
 */
export class SpriteCanvas {
  #playing: Playing[] = [];
  #frame: number | undefined;
  #covered: Area | undefined;
  #scale = 1;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  play(sprites: Sprite[], pace: number): void {
    const now = performance.now();
    for (const sprite of sprites) {
      const start = now + sprite.delay * pace;
      this.#playing.push({ sprite, start, duration: sprite.life * pace });
    }
    this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.#covered = undefined;
    this.#playing = [];
    this.canvas.hidden = true;
  }

  #draw(): void {
    const now = performance.now();
    const context = this.canvas.getContext('2d');
    this.#playing = this.#playing.filter(({ start, duration }) => now < start + duration);
    if (!context || this.#playing.length === 0) return this.stop();

    this.#frame = requestAnimationFrame(() => this.#draw());
    const alive = this.#playing.filter(({ start }) => now >= start);
    context.reset();
    if (alive.length === 0) return;

    const { left, top } = this.#cover(onGrid(union(...alive.map(({ sprite }) => sprite.area))));
    const scale = this.#scale;
    for (const { sprite, start, duration } of alive) {
      context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
      context.globalAlpha = 1;
      context.beginPath();
      sprite.draw(context, (now - start) / duration);
    }
  }

  /** Sees that the canvas lies over all of `needed`, and says where it lies. */
  #cover(needed: Area): Area {
    const covered = this.#covered;
    const next = covered ? refitted(covered, needed) : needed;
    if (next === covered) return covered;

    this.#covered = next;
    this.#scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (innerWidth * innerHeight)));
    this.#resize(Math.max(1, next.right - next.left), Math.max(1, next.bottom - next.top));
    this.canvas.style.translate = `${next.left}px ${next.top}px`;
    this.canvas.hidden = false;
    return next;
  }

  #resize(width: number, height: number): void {
    const { canvas } = this;
    const [across, down] = [Math.ceil(width * this.#scale), Math.ceil(height * this.#scale)];
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  }
}
