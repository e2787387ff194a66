/** Pictures that are painted once and then do not change. */

type Paint = (canvas: OffscreenCanvasRenderingContext2D) => void;

interface Format {
  width: number;
  height: number;
  /** Whether it has transparent pixels. */
  alpha?: boolean;
}

function painted({ width, height, alpha = false }: Format, paint: Paint): OffscreenCanvas {
  const picture = new OffscreenCanvas(Math.max(1, width), Math.max(1, height));
  const canvas = picture.getContext('2d', { alpha });
  if (canvas) paint(canvas);
  return picture;
}

/**
 * Gives a canvas its picture as a finished bitmap. One that is drawn on directly is copied to the
 * screen again whenever anything else on the page is repainted.
 */
export function paintOnce(target: HTMLCanvasElement, format: Format, paint: Paint): void {
  const bitmap = painted(format, paint).transferToImageBitmap();
  Object.assign(target, { width: bitmap.width, height: bitmap.height });
  const alpha = format.alpha ?? false;
  target.getContext('bitmaprenderer', { alpha })?.transferFromImageBitmap(bitmap);
}

/** Caches the most recently shown pictures, for scenes that recur in a run. */
export class PictureCache {
  #entries: { key: unknown[]; picture: OffscreenCanvas }[] = [];

  constructor(private readonly capacity: number) {}

  /** `key` is all that the picture depends on. */
  show(target: HTMLCanvasElement, key: unknown[], format: Format, paint: Paint): void {
    const known = this.#entries.find((kept) => kept.key.every((part, at) => part === key[at]));
    const entry = known ?? { key, picture: painted(format, paint) };
    this.#entries = [entry, ...this.#entries.filter((kept) => kept !== entry)].slice(
      0,
      this.capacity,
    );
    paintOnce(target, format, (canvas) => canvas.drawImage(entry.picture, 0, 0));
  }
}
