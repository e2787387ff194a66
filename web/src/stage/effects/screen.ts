import type { Sprite } from './effect';

/** Light and sparks need no more, and each pixel is paid for on every frame. */
const MOST_PIXELS = 1920 * 1080;

interface Playing {
  sprite: Sprite;
  start: number;
  duration: number;
}

/** A canvas over the whole window. It is hidden, and costs nothing, while no sprite is alive. */
export class Screen {
  #playing: Playing[] = [];
  #frame: number | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  play(sprites: Sprite[], pace: number): void {
    const now = performance.now();
    for (const sprite of sprites) {
      this.#playing.push({
        sprite,
        start: now + sprite.delay * pace,
        duration: sprite.life * pace,
      });
    }
    this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.#playing = [];
    this.canvas.hidden = true;
  }

  #draw(): void {
    const now = performance.now();
    const pen = this.canvas.getContext('2d');
    this.#playing = this.#playing.filter(({ start, duration }) => now < start + duration);
    if (!pen || this.#playing.length === 0) return this.stop();

    const scale = this.#fit();
    pen.reset();
    for (const { sprite, start, duration } of this.#playing) {
      if (now < start) continue;
      pen.setTransform(scale, 0, 0, scale, 0, 0);
      pen.globalAlpha = 1;
      pen.beginPath();
      sprite.draw(pen, (now - start) / duration);
    }
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  /** Shows the canvas at the size of the window, and returns its pixels to a CSS pixel. */
  #fit(): number {
    const { canvas } = this;
    const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (innerWidth * innerHeight)));
    const [width, height] = [Math.round(innerWidth * scale), Math.round(innerHeight * scale)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    if (canvas.hidden) canvas.hidden = false;
    return scale;
  }
}
